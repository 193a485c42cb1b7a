#pragma once

#include "play/setup.hpp"

namespace sweeper::formats {

// A game on these mines by the default rules. Throws Error if they cannot be played.
play::Setup chosen_board(Layout layout, std::optional<Point> start = {});

}  // namespace sweeper::formats
