#pragma once

#include "coach/journey/puzzle.hpp"

namespace sweeper::coach::composer {

// Whether the puzzle can be solved with what its chapter allows, and not without its idea.
bool needs_its_idea(const Puzzle& puzzle);

}  // namespace sweeper::coach::composer
