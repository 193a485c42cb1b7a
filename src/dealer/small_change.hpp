#pragma once

#include "engine/game.hpp"
#include "engine/random.hpp"

namespace sweeper::dealer {

// `drawn` is an even draw from the layouts that fit the board and differ from the game's at
// `index`. The result has its mines around that cell, and the game's own almost everywhere else.
//
// The cells in which the two differ fall into clusters, joined by the open numbers that they touch.
// Any cluster may come from either layout, and all of those choices are equally likely, so long as
// the total is right. The cluster of `index` is taken from `drawn`, and a few more to mend the
// total.
Layout with_small_change(const Game& game, const Layout& drawn, int index, Random& random);

}  // namespace sweeper::dealer
