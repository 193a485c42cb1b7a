#pragma once

#include <vector>

#include "engine/layout.hpp"
#include "engine/random.hpp"
#include "engine/rules.hpp"

// Boards of every grid, with holes and silent cells, for properties.
namespace sweeper::test {

// By distance on the plane or the torus, without the engine's table. In reading order.
std::vector<int> neighbours_by_distance(Grid grid, int index);

// From 3×3 up to the size, with about so many mines in a hundred cells, at least one, and at least
// one safe cell.
Layout layout_on_any_grid(Random& random, Grid largest, int percent_mines);

// On any grid, half of the time with a shape or silent cells or both.
Rules rules_on_any_grid(Random& random, Mode mode);

}  // namespace sweeper::test
