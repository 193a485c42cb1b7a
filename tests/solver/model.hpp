#pragma once

#include <vector>

#include "solver/positions.hpp"

// Brute force, to check the solver against.
namespace sweeper::test {

bool fits(const Layout& layout, const solver::Position& position);

std::vector<Layout> all_layouts(const solver::Position& position);

// At most 6×5 and `max_covered` covered cells, some mines exploded. Some layout fits it.
solver::Position small_position(Random& random, int max_covered);

}  // namespace sweeper::test
