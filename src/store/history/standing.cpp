#include "store/history/standing.hpp"

#include <algorithm>

namespace sweeper::store {
namespace {

// `now` has the game as its last, and `before` lacks it.
std::vector<Record> records_set(const HistoryIndex& index, int position, const Statistics& before,
                                const Statistics& now) {
    const GameSummary& game = index.games[position];
    if (game.can_be_best() && before.contenders.empty()) return {Record::time};

    std::vector<Record> records;
    for (std::size_t i = 0; i < record_figures.size(); ++i) {
        if (top_games(index, now.contenders, record_figures[i], 1, game.no_flag) ==
            std::vector{position})
            records.push_back(static_cast<Record>(i));
    }
    for (std::size_t i = 0; i < mean_lengths.size(); ++i) {
        if (now.means[i].best != before.means[i].best)
            records.push_back(static_cast<Record>(static_cast<std::size_t>(Record::mean_of_5) + i));
    }
    if (now.streak > std::max(1, before.longest_streak)) records.push_back(Record::streak);
    if (before.games >= recent_games && now.recent_wins > before.most_recent_wins)
        records.push_back(Record::recent_wins);
    if (game.can_be_best() && best_by_bbbv(index, now.contenders).at(game.bbbv) == position)
        records.push_back(Record::time_for_bbbv);
    return records;
}

}  // namespace

Standing standing_of(const HistoryIndex& index, GameId game) {
    const auto is_it = [&](const GameSummary& each) { return each.id == game; };
    const auto found = std::find_if(index.games.begin(), index.games.end(), is_it);
    if (found == index.games.end()) return {};
    const auto position = static_cast<int>(found - index.games.begin());

    std::vector<int> games = games_of(index, found->group());
    std::erase_if(games, [&](int other) { return other >= position; });
    const Statistics before = statistics_of(index, games);
    games.push_back(position);
    const Statistics now = statistics_of(index, games);

    Standing standing{.streak = now.streak};
    for (const int best : top_games(index, before.contenders, Figure::time, 1, found->no_flag))
        standing.best_before = index.games[best].time;
    for (const int best : top_games(index, before.contenders, Figure::time, 1))
        standing.best_of_all_before = index.games[best].time;
    for (const int win :
         std::span(now.wins).last(std::min<std::size_t>(now.wins.size(), last_wins_kept)))
        standing.last_wins.push_back(index.games[win].time);
    if (!found->is_plain_win()) return standing;

    const auto slower = std::count_if(before.wins.begin(), before.wins.end(),
                                      [&](int win) { return index.games[win].time > found->time; });
    if (!before.wins.empty())
        standing.faster_than = static_cast<int>(100 * slower / std::ssize(before.wins));
    standing.records = records_set(index, position, before, now);
    return standing;
}

}  // namespace sweeper::store
