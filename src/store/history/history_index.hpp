#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "store/history/game_record.hpp"

namespace sweeper::store {

// Games that share statistics. Imports under one's own names count as one's own games.
struct Group {
    int rule_set = 0;
    Origin origin = Origin::played;
    int player = 0;  // tells imported games apart; 0 for the others

    friend bool operator==(Group, Group) = default;
};

// The few figures of a game that lists and charts need, small enough to hold every game's.
struct GameSummary {
    GameId id = 0;
    std::int64_t started = 0;  // 0 if unknown
    Millis time = 0;
    int rule_set = 0;  // a key of HistoryIndex::rule_sets
    int bbbv = 0;
    int bbbv_solved = 0;
    int clicks = 0;
    int player = 0;  // a position in HistoryIndex::players
    Origin origin = Origin::played;
    Outcome outcome = Outcome::abandoned;
    bool no_flag = false;
    bool unhurt = false;  // no life was lost
    // For an imported game, the reason that it would have had if it had been played here.
    std::optional<NoBestTime> no_best_time;
    bool claimed = false;  // imported under one of the player's own names
    std::optional<std::uint8_t> ranked_board;

    // A daily board's time stands among those of other daily boards.
    bool can_be_best() const {
        return outcome == Outcome::won &&
               (!no_best_time || (no_best_time == NoBestTime::daily && origin != Origin::imported));
    }
    bool is_helped() const {
        return no_best_time == NoBestTime::hint || no_best_time == NoBestTime::assist;
    }
    bool is_plain_win() const { return outcome == Outcome::won && !is_helped(); }

    Group group() const;
    // Enough of them for speed, efficiency, STNB, RQP and the estimated time.
    play::Metrics metrics() const;
};

struct HistoryIndex {
    std::map<int, RuleSet> rule_sets;  // has the rule set of every game
    std::vector<std::string> players;
    std::vector<GameSummary> games;  // by id
    int passed_over = 0;
};

// Marks the imported games of these players as one's own, and no others.
void claim_games(HistoryIndex& index, std::span<const std::string> own_names);

struct GroupSummary {
    Group group;
    int games = 0;
    std::int64_t earliest = 0;  // of those that have a date
    std::int64_t latest = 0;
    std::optional<Millis> best;
};

// Every group that has a game: one's own, the daily boards, practice, and then other players', each
// kind with the latest game first. The journey has none, as no two of its puzzles compare.
std::vector<GroupSummary> groups_of(const HistoryIndex& index);

struct PlayerSummary {
    int player = 0;
    int games = 0;
};

// The players of imported games, the one with the most games first.
std::vector<PlayerSummary> imported_players(const HistoryIndex& index);

}  // namespace sweeper::store
