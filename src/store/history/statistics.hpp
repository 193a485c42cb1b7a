#pragma once

#include <array>

#include "store/history/selection.hpp"

namespace sweeper::store {

// The figures that have top tens.
inline constexpr std::array record_figures{Figure::time, Figure::speed, Figure::efficiency,
                                           Figure::stnb};
// Times are averaged over so many wins in a row.
inline constexpr std::array mean_lengths{5, 12};
constexpr int recent_games = 100;

struct Mean {
    std::optional<Millis> last;
    std::optional<Millis> best;
};

// The figures of one group, over its games in the order of their dates. A win with help counts as
// a game that was not won. Lists hold positions in the index.
struct Statistics {
    int games = 0;
    int helped_wins = 0;
    int streak = 0;  // wins in a row up to the last game
    int longest_streak = 0;
    int recent_wins = 0;  // in the last recent_games
    int most_recent_wins = 0;
    std::vector<float> win_rates;  // at each game, over the last recent_games
    std::vector<int> wins;
    std::vector<int> contenders;                  // the wins that can set a record
    std::array<Mean, mean_lengths.size()> means;  // of the contenders
};

// Positions in the index, in the order of their dates.
std::vector<int> games_of(const HistoryIndex& index, Group group);
Statistics statistics_of(const HistoryIndex& index, std::span<const int> games);

// The best `count` of the games, the earlier first among equals. STNB has none off the ranked
// boards.
std::vector<int> top_games(const HistoryIndex& index, std::span<const int> games, Figure figure,
                           int count, std::optional<bool> no_flag = {});

// The fastest of the games for each 3BV.
std::map<int, int> best_by_bbbv(const HistoryIndex& index, std::span<const int> games);

// One's own games under some rules, for the column beside the board.
struct Scoreboard {
    int games_today = 0;
    int wins_today = 0;
    std::optional<Millis> best_today;
    std::optional<Millis> mean_today;  // of the last five
    std::optional<Millis> best;
};

Scoreboard scoreboard_of(const HistoryIndex& index, const RuleSet& rule_set,
                         std::int64_t start_of_today);

}  // namespace sweeper::store
