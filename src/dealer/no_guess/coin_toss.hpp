#pragma once

#include "engine/layout.hpp"

namespace sweeper::dealer {

// A quick look for the commonest 50/50 of a plain board. False proves nothing.
bool has_coin_toss_at_edge(const Layout& layout);

}  // namespace sweeper::dealer
