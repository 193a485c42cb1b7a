#pragma once

#include <optional>

#include "dealer/effort.hpp"
#include "engine/layout.hpp"
#include "engine/random.hpp"

namespace sweeper::dealer {

// Moves mines where logic gets stuck, until a play from `first` needs no change. The layout has to
// have a zero at `first`. Empty if the effort stops it.
std::optional<Layout> repair(const Layout& layout, Point first, Random& random, Effort& effort);

}  // namespace sweeper::dealer
