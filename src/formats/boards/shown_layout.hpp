#pragma once

#include "engine/layout.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::formats {

// The mines of a position that leaves no doubt about any, with its flags taken to be right. Throws
// Error for any other.
Layout layout_shown_by(solver::Position position);

}  // namespace sweeper::formats
