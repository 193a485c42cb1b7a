#pragma once

#include <optional>
#include <vector>

#include "solver/count/budget.hpp"
#include "solver/deduce/position.hpp"
#include "solver/guess/effort.hpp"

namespace sweeper::solver {

struct RankedMove {
    int cell;
    double safety;
    // Of the whole game with one life. Absent in a position that is too hard to count.
    std::optional<double> win_chance;
    bool exact;  // every line of play was searched
};

// Up to `count` cells that may be safe, best first: those that are proven, in reading order, and
// then the guesses. Where none is proven, the first is best_move(), unless a longer search than
// that one's proves another better. The `wanted` cell is there too, last if it is none of the best.
// Empty if no layout fits or only mines are covered.
std::vector<RankedMove> rank_moves(const Position& position, int count, const Effort& effort = {},
                                   const Budget& budget = {}, std::optional<int> wanted = {});

}  // namespace sweeper::solver
