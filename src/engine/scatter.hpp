#pragma once

#include "engine/layout.hpp"
#include "engine/random.hpp"
#include "engine/rules.hpp"

namespace sweeper {

// Whether all the mines fit outside `first` and its neighbours.
bool has_room_for_opening(const Rules& rules, Point first);

// The holes and the muted cells for a deal. What the first-click rule keeps clear is not muted.
Layout lay_ground(const Rules& rules, Point first, Random& random);

// Lays the mines on the ground so that every layout the first-click rule allows is equally likely.
// An opening with no room falls back to a safe cell.
Layout scatter(Layout ground, const Rules& rules, Point first, Random& random);

inline Layout scatter(const Rules& rules, Point first, Random& random) {
    return scatter(lay_ground(rules, first, random), rules, first, random);
}

}  // namespace sweeper
