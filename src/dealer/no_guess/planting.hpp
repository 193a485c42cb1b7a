#pragma once

#include <optional>

#include "dealer/logic/work_meter.hpp"
#include "engine/layout.hpp"
#include "engine/random.hpp"
#include "engine/rules.hpp"

namespace sweeper::dealer {

// For a deal in any grade. A small board shows sooner that it has none.
std::int64_t budget_for_a_grade(Grid grid);

// A hard or an evil board, as the rules say, with an opening at `first`, for which there has to be
// room. Empty if the meter stops it.
//
// A random board seldom stalls where it should, and hardly ever three times. So the board is found
// stall by stall: once one lies well, all that the player has not seen by then is drawn again,
// evenly, until the next one does. The waits add up where they would multiply. Only among hexagons
// is a stall helped along, by draw_nook().
std::optional<Layout> plant_stalls(const Rules& rules, Point first, Random& random,
                                   WorkMeter& meter);

}  // namespace sweeper::dealer
