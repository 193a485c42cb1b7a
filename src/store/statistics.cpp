#include "store/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace sweeper::store {
namespace {

std::vector<int> in_order_of_play(const Catalogue& catalogue, Group group) {
    if (group.origin == Origin::imported) {
        return select_games(catalogue, {.group = group, .descending = false});
    }
    std::vector<int> positions;
    for (int position = 0; position < static_cast<int>(catalogue.games.size()); ++position) {
        if (group.has(catalogue.games[position])) positions.push_back(position);
    }
    return positions;
}

Statistics tally(const Catalogue& catalogue, std::span<const int> positions) {
    const auto won = [&](int game) {
        return catalogue.games[positions[game]].outcome == Outcome::won;
    };
    Statistics statistics{.games = static_cast<int>(positions.size())};
    int recent_wins = 0;
    for (int count = 0; count < statistics.games; ++count) {
        if (won(count)) ++recent_wins;
        if (count >= win_rate_window && won(count - win_rate_window)) --recent_wins;
        statistics.win_rates.push_back(static_cast<float>(recent_wins) /
                                       static_cast<float>(std::min(count + 1, win_rate_window)));
        statistics.streak = won(count) ? statistics.streak + 1 : 0;
        statistics.longest_streak = std::max(statistics.longest_streak, statistics.streak);
        if (!won(count)) continue;

        statistics.wins.push_back(positions[count]);
        const GameSummary& game = catalogue.games[positions[count]];
        auto& best = game.no_flag ? statistics.best_no_flag : statistics.best_flagging;
        if (game.can_be_best && (!best || game.time < best->time)) best = game;
    }
    return statistics;
}

}  // namespace

Statistics statistics_of(const Catalogue& catalogue, Group group) {
    return tally(catalogue, in_order_of_play(catalogue, group));
}

Standing standing_of(const Catalogue& catalogue, GameId game) {
    const auto is_it = [&](const GameSummary& each) { return each.id == game; };
    const auto found = std::find_if(catalogue.games.begin(), catalogue.games.end(), is_it);
    if (found == catalogue.games.end()) return {};
    std::vector<int> earlier = in_order_of_play(catalogue, {found->rule_set, found->origin});
    earlier.erase(std::find(earlier.begin(), earlier.end(), found - catalogue.games.begin()),
                  earlier.end());
    const Statistics before = tally(catalogue, earlier);

    Standing standing;
    if (const auto& best = found->no_flag ? before.best_no_flag : before.best_flagging) {
        standing.best_before = best->time;
    }
    std::vector<play::Millis> times;
    times.reserve(before.wins.size() + 1);
    for (const int position : before.wins) times.push_back(catalogue.games[position].time);
    if (found->outcome == Outcome::won) {
        const auto slower = std::count_if(times.begin(), times.end(),
                                          [&](play::Millis time) { return time > found->time; });
        if (!times.empty())
            standing.faster_than = static_cast<int>(100 * slower / std::ssize(times));
        standing.new_best =
            found->can_be_best && (!standing.best_before || found->time < *standing.best_before);
        standing.streak = before.streak + 1;
        times.push_back(found->time);
    }
    const auto kept = std::min<std::ptrdiff_t>(std::ssize(times), last_wins_kept);
    standing.last_wins.assign(times.end() - kept, times.end());
    return standing;
}

double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) return factor * power;
    }
    return 10 * power;
}

Histogram histogram_of(std::vector<double> values, int most_bins) {
    if (values.empty()) return {};
    const auto slow = values.end() - 1 - std::ssize(values) / 50;
    std::nth_element(values.begin(), slow, values.end());
    const double lowest = *std::min_element(values.begin(), values.end());

    Histogram histogram{.bin_width = round_step(std::max((*slow - lowest) / (most_bins - 1), 0.1))};
    histogram.start = std::floor(lowest / histogram.bin_width) * histogram.bin_width;
    const auto bin_of = [&](double value, double last) {
        return static_cast<int>(
            std::clamp((value - histogram.start) / histogram.bin_width, 0.0, last));
    };
    const int last = bin_of(*slow, most_bins - 1);
    histogram.counts.resize(last + 1);
    for (const double value : values) ++histogram.counts[bin_of(value, last)];
    return histogram;
}

}  // namespace sweeper::store
