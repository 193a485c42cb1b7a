#pragma once

#include <optional>

#include "dealer/work_meter.hpp"
#include "engine/layout.hpp"
#include "engine/random.hpp"

namespace sweeper::dealer {

// Scatters the mines around an opening at `first`, for which there has to be room, and moves them
// where logic gets stuck until a play from `first` needs no change. Empty if the meter stops it.
std::optional<Layout> deal_by_repair(Grid grid, int mines, Point first, Random& random,
                                     WorkMeter& meter);

}  // namespace sweeper::dealer
