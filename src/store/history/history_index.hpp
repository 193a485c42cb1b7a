#pragma once

#include <map>

#include "store/history/game_record.hpp"

namespace sweeper::store {

// The few figures of a game that lists and charts need, small enough to hold every game's.
struct GameSummary {
    GameId id = 0;
    std::int64_t started = 0;  // 0 if unknown
    Millis time = 0;
    int rule_set = 0;  // a key of HistoryIndex::rule_sets
    int bbbv = 0;
    int bbbv_solved = 0;
    int clicks = 0;
    Origin origin = Origin::played;
    Outcome outcome = Outcome::abandoned;
    bool no_flag = false;
    bool can_be_best = false;

    double bbbv_per_second() const {
        return time > 0 ? bbbv_solved * 1000.0 / static_cast<double>(time) : 0;
    }
    double ioe() const { return clicks > 0 ? static_cast<double>(bbbv_solved) / clicks : 0; }
};

struct HistoryIndex {
    std::map<int, RuleSet> rule_sets;  // has the rule set of every game
    std::vector<GameSummary> games;    // by id
    int passed_over = 0;
};

// Games that share statistics.
struct Group {
    int rule_set = 0;
    Origin origin = Origin::played;

    friend bool operator==(Group, Group) = default;

    bool has(const GameSummary& game) const {
        return game.rule_set == rule_set && game.origin == origin;
    }
};

// Every group that has a game, the one with the latest game first.
std::vector<Group> groups_of(const HistoryIndex& index);

enum class SortKey : std::uint8_t { date, outcome, time, bbbv, bbbv_per_second, ioe };

struct Selection {
    std::optional<Group> group;
    std::optional<Outcome> outcome;
    bool only_no_flag = false;
    SortKey key = SortKey::date;
    bool descending = true;

    friend bool operator==(const Selection&, const Selection&) = default;
};

// Positions in index.games. Equal games come in the order of their ids, reversed with the rest.
std::vector<int> select_games(const HistoryIndex& index, const Selection& selection);

}  // namespace sweeper::store
