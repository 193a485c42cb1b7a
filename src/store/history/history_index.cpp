#include "store/history/history_index.hpp"

#include <algorithm>
#include <tuple>

namespace sweeper::store {

namespace {

int place_of(Origin origin) {
    constexpr std::array order{Origin::played, Origin::daily, Origin::practice};
    return static_cast<int>(std::find(order.begin(), order.end(), origin) - order.begin());
}

}  // namespace

Group GameSummary::group() const {
    if (origin != Origin::imported) return {rule_set, filed_under(origin, no_best_time)};
    if (!claimed) return {rule_set, origin, player};
    const bool known_mines =
        no_best_time == NoBestTime::retry || no_best_time == NoBestTime::undo ||
        no_best_time == NoBestTime::from_replay || no_best_time == NoBestTime::daily;
    return {rule_set, known_mines ? Origin::practice : Origin::played};
}

play::Metrics GameSummary::metrics() const {
    return {.time = time,
            .board = {.bbbv = bbbv, .bbbv_solved = bbbv_solved},
            .clicks = {.left = clicks},
            .ranked_board = ranked_board};
}

void claim_games(HistoryIndex& index, std::span<const std::string> own_names) {
    std::vector<bool> is_own;
    is_own.reserve(index.players.size());
    for (const std::string& name : index.players)
        is_own.push_back(std::find(own_names.begin(), own_names.end(), name) != own_names.end());
    for (GameSummary& game : index.games)
        game.claimed = game.origin == Origin::imported && is_own[game.player];
}

std::vector<GroupSummary> groups_of(const HistoryIndex& index) {
    std::map<std::tuple<int, Origin, int>, GroupSummary> found;
    GroupSummary* last = nullptr;
    for (const GameSummary& game : index.games) {
        if (game.origin == Origin::journey) continue;
        const Group group = game.group();
        if (last == nullptr || last->group != group)
            last = &found[{group.rule_set, group.origin, group.player}];
        GroupSummary& summary = *last;
        summary.group = group;
        ++summary.games;
        if (summary.earliest == 0 || (game.started != 0 && game.started < summary.earliest))
            summary.earliest = game.started;
        summary.latest = std::max(summary.latest, game.started);
        if (game.can_be_best())
            summary.best = std::min(game.time, summary.best.value_or(game.time));
    }

    std::vector<GroupSummary> groups;
    groups.reserve(found.size());
    for (const auto& [key, summary] : found) groups.push_back(summary);
    std::stable_sort(groups.begin(), groups.end(),
                     [](const GroupSummary& a, const GroupSummary& b) {
                         return std::pair(place_of(a.group.origin), b.latest) <
                                std::pair(place_of(b.group.origin), a.latest);
                     });
    return groups;
}

std::vector<PlayerSummary> imported_players(const HistoryIndex& index) {
    std::vector<PlayerSummary> players(index.players.size());
    for (const GameSummary& game : index.games) {
        if (game.origin == Origin::imported)
            players[game.player] = {game.player, players[game.player].games + 1};
    }
    std::erase_if(players, [](PlayerSummary each) { return each.games == 0; });
    std::stable_sort(players.begin(), players.end(),
                     [](PlayerSummary a, PlayerSummary b) { return a.games > b.games; });
    return players;
}

}  // namespace sweeper::store
