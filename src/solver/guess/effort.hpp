#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/grid.hpp"

namespace sweeper::solver {

// Such a board is searched to the end from its first move, whatever the effort.
constexpr int most_small_cells = 25;
constexpr int most_small_layouts = 16'000;

constexpr bool is_small(Grid grid, int mines) {
    if (grid.cells() > most_small_cells) return false;
    std::int64_t layouts = 1;
    for (int laid = 0; laid < mines; ++laid) layouts = layouts * (grid.cells() - laid) / (laid + 1);
    return layouts <= most_small_layouts;
}

struct EndgameLimits {
    int layouts;
    std::int64_t work;
};

// How hard the solver thinks about one guess.
struct Effort {
    // So many guesses, if they come within a factor of the best, are searched again this deep.
    struct Round {
        int guesses = 0;
        double margin = 1;
        double depth = 0;
    };

    // Without the scout, a rule of thumb makes the shortlist, and knows no margin.
    bool scouts = true;
    int candidates = 10;
    double candidate_margin = 0.96;
    std::array<Round, 2> rounds{{{5, 0.98, 4}, {2, 0.993, 20}}};
    EndgameLimits endgame{1500, 5'000'000};
    std::int64_t lookahead_work = 60'000'000;

    EndgameLimits endgame_on(Grid grid, int mines) const {
        return is_small(grid, mines) ? EndgameLimits{most_small_layouts, 4'000'000'000} : endgame;
    }
};

// Command lines hold these names, and the C header their places.
inline constexpr std::array<std::string_view, 3> effort_names{"normal", "low", "high"};

inline constexpr Effort low_effort{.candidates = 6, .rounds = {}, .endgame = {300, 300'000}};
inline constexpr Effort high_effort{.candidates = 14,
                                    .rounds = {{{6, 0.975, 15}, {3, 0.99, 100}}},
                                    .endgame = {6000, 60'000'000},
                                    .lookahead_work = 300'000'000};
inline constexpr std::array efforts{Effort{}, low_effort, high_effort};

}  // namespace sweeper::solver
