#pragma once

#include <vector>

#include "solver/value/traps.hpp"

namespace sweeper::solver {

// The cells of one position by kind, for both its evaluation and the choice of candidate guesses.
struct CellsByKind {
    // Needs a weighed count with its proven cells decided, and leaves the knowledge as it was.
    void sort(Knowledge& knowledge, const Counter& counter);

    std::vector<int> safe;      // proven and not yet opened
    std::vector<int> frontier;  // unknown cells that touch a number
    std::vector<int> rim;       // other unknown cells, not surrounded by unknown neighbours
    std::vector<Trap> traps;
};

}  // namespace sweeper::solver
