#pragma once

#include "store/history/history_index.hpp"

namespace sweeper::store {

// The figures of one group, over its games in the order that they ended, or for imported games
// in the order of their dates.
struct Statistics {
    int games = 0;
    int streak = 0;  // wins in a row up to the last game
    int longest_streak = 0;
    std::optional<GameSummary> best_flagging;
    std::optional<GameSummary> best_no_flag;
    std::vector<int> wins;         // positions in the index
    std::vector<float> win_rates;  // at each game, over the last win_rate_window
};

constexpr int win_rate_window = 50;

Statistics statistics_of(const HistoryIndex& index, Group group);

// How a game compares with the earlier ones of its group.
struct Standing {
    std::optional<int> faster_than;     // the percentage of wins; only for a win after others
    std::optional<Millis> best_before;  // with flags or without, as this game was played
    bool new_best = false;
    int streak = 0;
    std::vector<Millis> last_wins;  // up to and including this game
};

constexpr int last_wins_kept = 20;

// The index has to hold the game.
Standing standing_of(const HistoryIndex& index, GameId game);

}  // namespace sweeper::store
