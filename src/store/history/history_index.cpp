#include "store/history/history_index.hpp"

#include <algorithm>
#include <set>

namespace sweeper::store {
namespace {

double sort_value(const GameSummary& game, SortKey key) {
    switch (key) {
    case SortKey::date: return static_cast<double>(game.started);
    case SortKey::outcome: return static_cast<double>(game.outcome);
    case SortKey::time: return static_cast<double>(game.time);
    case SortKey::bbbv: return game.bbbv;
    case SortKey::bbbv_per_second: return game.bbbv_per_second();
    case SortKey::ioe: break;
    }
    return game.ioe();
}

bool is_selected(const GameSummary& game, const Selection& selection) {
    return (!selection.group || selection.group->has(game)) &&
           (!selection.outcome || *selection.outcome == game.outcome) &&
           (!selection.only_no_flag || game.no_flag);
}

}  // namespace

std::vector<Group> groups_of(const HistoryIndex& index) {
    std::vector<Group> groups;
    std::set<std::pair<int, Origin>> seen;
    for (auto game = index.games.rbegin(); game != index.games.rend(); ++game) {
        if (seen.insert({game->rule_set, game->origin}).second) {
            groups.push_back({game->rule_set, game->origin});
        }
    }
    return groups;
}

std::vector<int> select_games(const HistoryIndex& index, const Selection& selection) {
    std::vector<std::pair<double, int>> keyed;
    for (int position = 0; position < static_cast<int>(index.games.size()); ++position) {
        const GameSummary& game = index.games[position];
        if (!is_selected(game, selection)) continue;
        keyed.emplace_back(sort_value(game, selection.key), position);
    }
    if (!std::is_sorted(keyed.begin(), keyed.end())) std::sort(keyed.begin(), keyed.end());
    if (selection.descending) std::reverse(keyed.begin(), keyed.end());

    std::vector<int> positions;
    positions.reserve(keyed.size());
    for (const auto& [value, position] : keyed) positions.push_back(position);
    return positions;
}

}  // namespace sweeper::store
