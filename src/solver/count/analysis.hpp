#pragma once

#include <vector>

#include "solver/count/budget.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::solver {

// What follows from a position. Cells are indices, in reading order.
struct Analysis {
    // False when it is proven that no layout fits; the lists are then empty.
    bool possible = false;
    // False when the budget ran out: what is listed is still proven but may not be all, and the
    // other probabilities are estimates.
    bool exact = true;
    std::vector<int> safe;   // covered cells only
    std::vector<int> mines;  // covered cells only
    // Of a mine, for every cell: 1 for exploded mines and `mines`, 0 for other open cells, holes
    // and `safe`, and strictly between for the rest.
    std::vector<double> probabilities;
};

Analysis analyse(const Position& position, const Budget& budget = {});

}  // namespace sweeper::solver
