#pragma once

#include "engine/layout.hpp"
#include "engine/random.hpp"
#include "engine/rules.hpp"

namespace sweeper {

// Whether all the mines fit outside the 3×3 block around `first`.
bool has_room_for_opening(Grid grid, int mines, Point first);

// Lays the mines so that every layout the first-click rule allows is equally likely. An opening
// with no room falls back to a safe cell.
Layout scatter(const Rules& rules, Point first, Random& random);

}  // namespace sweeper
