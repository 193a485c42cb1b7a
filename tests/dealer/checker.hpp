#pragma once

#include "engine/layout.hpp"

namespace sweeper::test {

// Whether a player who never guesses wins from `first`. It plays a real game and reads only what
// that shows. It shares no code with the solver or the dealer, and is plain rather than fast.
bool can_be_won_by_logic(const Layout& layout, Point first);

}  // namespace sweeper::test
