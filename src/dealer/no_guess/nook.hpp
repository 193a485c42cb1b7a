#pragma once

#include <functional>

#include "dealer/logic/playthrough.hpp"
#include "engine/random.hpp"

namespace sweeper::dealer {

// Among hexagons only one stall in thousands can be solved, since numbers along an edge share one
// cell with the next and so form no loop. It takes a nook, most often three covered cells that
// three numbers see in pairs.
//
// This picks three cells at random on the edge of what `stalled` has opened, and draws the mines
// around them again in `earlier`, the same play at an earlier point, so that they may become a
// nook. It moves mines only where is_free(site). False if the place will not do.
bool draw_nook(Playthrough& stalled, Playthrough& earlier, const std::function<bool(int)>& is_free,
               Random& random);

}  // namespace sweeper::dealer
