#pragma once

#include <array>
#include <optional>
#include <vector>

#include "solver/count/budget.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::solver {

// By the number shown. What they leave of 1 is the chance of a mine.
using NumberChances = std::array<double, 9>;

// For a covered cell. Nothing if no layout fits or the budget runs out.
std::optional<NumberChances> number_chances(const Position& position, int cell,
                                            const Budget& budget = {});

// The covered cells, neither proven safe nor mines, that can show only one number, in reading
// order. If the budget runs out, some are missing.
std::vector<int> dead_cells(const Position& position, const Budget& budget = {});

}  // namespace sweeper::solver
