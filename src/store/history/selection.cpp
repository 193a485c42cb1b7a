#include "store/history/selection.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace sweeper::store {
namespace {

bool is_selected(const GameSummary& game, const Selection& selection) {
    const auto fits = [](const auto& wanted, auto value) { return !wanted || *wanted == value; };
    return fits(selection.rule_set, game.rule_set) && fits(selection.origin, game.group().origin) &&
           fits(selection.player, game.player) && fits(selection.outcome, game.outcome) &&
           fits(selection.no_flag, game.no_flag) &&
           (!selection.since || game.started >= *selection.since);
}

std::vector<int> places_by_name(const std::vector<std::string>& players) {
    std::vector<int> order(players.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](int a, int b) { return players[a] < players[b]; });
    std::vector<int> places(players.size());
    for (int place = 0; place < std::ssize(order); ++place) places[order[place]] = place;
    return places;
}

}  // namespace

double value_of(const GameSummary& game, Figure figure) {
    constexpr double none = std::numeric_limits<double>::infinity();
    switch (figure) {
    case Figure::date: return static_cast<double>(game.started);
    case Figure::rule_set: return game.rule_set;
    case Figure::outcome: return static_cast<double>(game.outcome);
    case Figure::time: return static_cast<double>(game.time) / 1000;
    case Figure::bbbv: return game.bbbv;
    case Figure::speed: return game.metrics().bbbv_per_second();
    case Figure::efficiency: return game.metrics().ioe();
    case Figure::stnb: return game.metrics().stnb();
    case Figure::rqp: return game.metrics().rqp().value_or(none);
    case Figure::estimated_time: return game.metrics().estimated_seconds().value_or(none);
    case Figure::clicks: return game.clicks;
    case Figure::click_rate: return game.metrics().clicks_per_second();
    case Figure::no_flag: return game.no_flag ? 1 : 0;
    case Figure::player: break;
    }
    return none;
}

std::vector<int> select_games(const HistoryIndex& index, const Selection& selection) {
    const bool by_name = selection.key == Figure::player;
    const std::vector<int> places = by_name ? places_by_name(index.players) : std::vector<int>{};
    std::vector<std::pair<double, int>> keyed;
    keyed.reserve(index.games.size());
    for (int position = 0; position < std::ssize(index.games); ++position) {
        const GameSummary& game = index.games[position];
        if (!is_selected(game, selection)) continue;
        keyed.emplace_back(by_name ? places[game.player] : value_of(game, selection.key), position);
    }
    if (!std::is_sorted(keyed.begin(), keyed.end())) std::stable_sort(keyed.begin(), keyed.end());
    if (selection.descending) std::reverse(keyed.begin(), keyed.end());

    std::vector<int> positions;
    positions.reserve(keyed.size());
    for (const auto& [value, position] : keyed) positions.push_back(position);
    return positions;
}

}  // namespace sweeper::store
