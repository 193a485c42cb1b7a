#pragma once

#include <optional>
#include <vector>

#include "solver/count/budget.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::solver {

// Why no layout fits a position.
struct Conflict {
    // Cells whose numbers cannot all be right, in reading order. Without any one of them the others
    // could be, unless the budget ran out.
    std::vector<int> numbers;
    // Set instead if the numbers agree with each other, and only the mine total does not fit them.
    std::optional<int> nearest_total;
};

// For a position that analyse() finds impossible.
Conflict find_conflict(const Position& position, const Budget& budget = {});

}  // namespace sweeper::solver
