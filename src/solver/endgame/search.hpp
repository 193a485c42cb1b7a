#pragma once

#include <cstdint>
#include <optional>

#include "solver/endgame/region.hpp"

namespace sweeper::solver {

struct PerfectGuess {
    int site;
    double win_chance;  // of clearing the region
};

// Each searches every way to play the region out, and gives nothing if that is past the budget.

// For a region with no safe cell.
std::optional<PerfectGuess> search_endgame(const Knowledge& knowledge, const Region& region,
                                           const Budget& budget);

std::optional<double> endgame_win_chance(const Knowledge& knowledge, const Region& region,
                                         const Budget& budget);

// The best `count` first moves, best first, and the `wanted` sites too if they can be safe.
std::vector<PerfectGuess> rank_endgame(const Knowledge& knowledge, const Region& region,
                                       const Budget& budget, int count,
                                       std::span<const int> wanted);

}  // namespace sweeper::solver
