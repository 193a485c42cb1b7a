#include "store/history/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace sweeper::store {
namespace {

Mean mean_of(const HistoryIndex& index, std::span<const int> wins, int length) {
    Mean mean;
    // In floating point, as a file may hold times whose sum no integer does.
    double sum = 0;
    for (int count = 0; count < std::ssize(wins); ++count) {
        sum += static_cast<double>(index.games[wins[count]].time);
        if (count >= length) sum -= static_cast<double>(index.games[wins[count - length]].time);
        if (count + 1 < length) continue;
        const Millis time = std::llround(sum / length);
        mean = {time, std::min(time, mean.best.value_or(time))};
    }
    return mean;
}

std::optional<Millis> best_time(const HistoryIndex& index, std::span<const int> games) {
    const std::vector<int> best = top_games(index, games, Figure::time, 1);
    return best.empty() ? std::nullopt : std::optional(index.games[best[0]].time);
}

}  // namespace

std::vector<int> games_of(const HistoryIndex& index, Group group) {
    std::vector<int> games;
    games.reserve(index.games.size());
    for (int position = 0; position < std::ssize(index.games); ++position) {
        if (index.games[position].group() == group) games.push_back(position);
    }
    const auto is_earlier = [&](int a, int b) {
        return index.games[a].started < index.games[b].started;
    };
    if (!std::is_sorted(games.begin(), games.end(), is_earlier))
        std::stable_sort(games.begin(), games.end(), is_earlier);
    return games;
}

Statistics statistics_of(const HistoryIndex& index, std::span<const int> games) {
    Statistics statistics{.games = static_cast<int>(games.size())};
    statistics.win_rates.reserve(games.size());
    for (int count = 0; count < statistics.games; ++count) {
        const GameSummary& game = index.games[games[count]];
        if (game.is_helped()) ++statistics.helped_wins;
        if (game.is_plain_win()) statistics.wins.push_back(games[count]);
        if (game.can_be_best()) statistics.contenders.push_back(games[count]);

        statistics.streak = game.is_plain_win() ? statistics.streak + 1 : 0;
        statistics.longest_streak = std::max(statistics.longest_streak, statistics.streak);
        if (game.is_plain_win()) ++statistics.recent_wins;
        if (count >= recent_games && index.games[games[count - recent_games]].is_plain_win())
            --statistics.recent_wins;
        statistics.most_recent_wins = std::max(statistics.most_recent_wins, statistics.recent_wins);
        statistics.win_rates.push_back(static_cast<float>(statistics.recent_wins) /
                                       static_cast<float>(std::min(count + 1, recent_games)));
    }
    for (std::size_t i = 0; i < mean_lengths.size(); ++i)
        statistics.means[i] = mean_of(index, statistics.contenders, mean_lengths[i]);
    return statistics;
}

std::vector<int> top_games(const HistoryIndex& index, std::span<const int> games, Figure figure,
                           int count, std::optional<bool> no_flag) {
    std::vector<std::pair<double, int>> keyed;
    keyed.reserve(games.size());
    for (int order = 0; order < std::ssize(games); ++order) {
        const GameSummary& game = index.games[games[order]];
        if (game.no_flag != no_flag.value_or(game.no_flag)) continue;
        if (figure == Figure::stnb && !game.ranked_board) continue;
        keyed.emplace_back(value_of(game, figure) * (lower_is_better(figure) ? 1 : -1), order);
    }
    std::vector<int> top(std::min<std::size_t>(count, keyed.size()));
    std::partial_sort(keyed.begin(), keyed.begin() + std::ssize(top), keyed.end());
    for (std::size_t place = 0; place < top.size(); ++place)
        top[place] = games[keyed[place].second];
    return top;
}

std::map<int, int> best_by_bbbv(const HistoryIndex& index, std::span<const int> games) {
    std::map<int, int> fastest;
    for (const int position : games) {
        const GameSummary& game = index.games[position];
        int& holder = fastest.try_emplace(game.bbbv, position).first->second;
        if (game.time < index.games[holder].time) holder = position;
    }
    return fastest;
}

Scoreboard scoreboard_of(const HistoryIndex& index, const RuleSet& rule_set,
                         std::int64_t start_of_today) {
    const auto found = std::find_if(index.rule_sets.begin(), index.rule_sets.end(),
                                    [&](const auto& each) { return each.second == rule_set; });
    if (found == index.rule_sets.end()) return {};

    std::vector<int> games = games_of(index, {found->first});
    const std::optional<Millis> best = best_time(index, statistics_of(index, games).contenders);
    std::erase_if(games,
                  [&](int position) { return index.games[position].started < start_of_today; });
    const Statistics today = statistics_of(index, games);
    return {today.games, static_cast<int>(today.wins.size()), best_time(index, today.contenders),
            today.means.front().last, best};
}

}  // namespace sweeper::store
