#pragma once

#include "store/history/history_index.hpp"

namespace sweeper::store {

// What games can be sorted by.
enum class Figure : std::uint8_t {
    date,
    player,
    rule_set,
    outcome,
    time,
    bbbv,
    speed,
    efficiency,
    stnb,
    rqp,
    estimated_time,
    clicks,
    click_rate,
    no_flag,
};

// Times are in seconds. A figure that the game lacks is infinite. Players have no value.
double value_of(const GameSummary& game, Figure figure);

constexpr bool lower_is_better(Figure figure) {
    return figure == Figure::time || figure == Figure::rqp || figure == Figure::estimated_time;
}

// What is absent lets every game through.
struct Selection {
    std::optional<int> rule_set;
    std::optional<Origin> origin;  // as in a Group
    std::optional<int> player;
    std::optional<Outcome> outcome;
    std::optional<bool> no_flag;
    std::optional<std::int64_t> since;
    Figure key = Figure::date;
    bool descending = true;

    friend bool operator==(const Selection&, const Selection&) = default;
};

// Positions in index.games. Equal games come in the order of their ids, reversed with the rest.
std::vector<int> select_games(const HistoryIndex& index, const Selection& selection);

}  // namespace sweeper::store
