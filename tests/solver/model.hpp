#pragma once

#include <vector>

#include "solver/positions.hpp"

// Brute force, to check the solver against.
namespace sweeper::test {

bool fits(const Layout& layout, const solver::Position& position);

std::vector<Layout> all_layouts(const solver::Position& position);

// How many of the layouts perfect play wins, if it opens this cell first or any that it likes.
int perfect_wins(const std::vector<Layout>& layouts, int first);
int perfect_wins(const std::vector<Layout>& layouts);

// At most 6×5 and `max_covered` covered cells, some mines exploded. Some layout fits it.
solver::Position small_position(Random& random, int max_covered);
// The same with holes and silent cells.
solver::Position small_position_on_any_grid(Random& random, int max_covered);

}  // namespace sweeper::test
