#pragma once

#include "store/history/statistics.hpp"

namespace sweeper::store {

// Those up to `stnb` are kept with flags and without.
enum class Record : std::uint8_t {
    time,
    speed,
    efficiency,
    stnb,
    mean_of_5,
    mean_of_12,
    streak,
    recent_wins,
    time_for_bbbv
};
constexpr std::array<std::string_view, 9> record_names{"time",   "speed",       "efficiency",
                                                       "stnb",   "mean_of_5",   "mean_of_12",
                                                       "streak", "recent_wins", "time_for_bbbv"};

// How a game compares with those of its group that were stored before it.
struct Standing {
    std::optional<int> faster_than;     // the percentage of wins; only for a win after others
    std::optional<Millis> best_before;  // with flags or without, as this game was played
    std::optional<Millis> best_of_all_before;
    std::vector<Record> records;  // those that it has set. A first win sets only the time
    int streak = 0;
    std::vector<Millis> last_wins;  // up to and including this game

    bool new_best() const { return !records.empty() && records.front() == Record::time; }
};

constexpr int last_wins_kept = 20;

// The index has to hold the game.
Standing standing_of(const HistoryIndex& index, GameId game);

}  // namespace sweeper::store
