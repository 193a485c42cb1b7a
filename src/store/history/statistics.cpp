#include "store/history/statistics.hpp"

#include <algorithm>

namespace sweeper::store {
namespace {

std::vector<int> in_order_of_play(const HistoryIndex& index, Group group) {
    if (group.origin == Origin::imported) {
        return select_games(index, {.group = group, .descending = false});
    }
    std::vector<int> positions;
    for (int position = 0; position < static_cast<int>(index.games.size()); ++position) {
        if (group.has(index.games[position])) positions.push_back(position);
    }
    return positions;
}

Statistics tally(const HistoryIndex& index, std::span<const int> positions) {
    const auto won = [&](int game) { return index.games[positions[game]].outcome == Outcome::won; };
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
        const GameSummary& game = index.games[positions[count]];
        auto& best = game.no_flag ? statistics.best_no_flag : statistics.best_flagging;
        if (game.can_be_best && (!best || game.time < best->time)) best = game;
    }
    return statistics;
}

}  // namespace

Statistics statistics_of(const HistoryIndex& index, Group group) {
    return tally(index, in_order_of_play(index, group));
}

Standing standing_of(const HistoryIndex& index, GameId game) {
    const auto is_it = [&](const GameSummary& each) { return each.id == game; };
    const auto found = std::find_if(index.games.begin(), index.games.end(), is_it);
    if (found == index.games.end()) return {};
    std::vector<int> earlier = in_order_of_play(index, {found->rule_set, found->origin});
    earlier.erase(std::find(earlier.begin(), earlier.end(), found - index.games.begin()),
                  earlier.end());
    const Statistics before = tally(index, earlier);

    Standing standing;
    if (const auto& best = found->no_flag ? before.best_no_flag : before.best_flagging) {
        standing.best_before = best->time;
    }
    std::vector<Millis> times;
    times.reserve(before.wins.size() + 1);
    for (const int position : before.wins) times.push_back(index.games[position].time);
    if (found->outcome == Outcome::won) {
        const auto slower = std::count_if(times.begin(), times.end(),
                                          [&](Millis time) { return time > found->time; });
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

}  // namespace sweeper::store
