#pragma once

#include <set>

#include "formats/native/replay.hpp"

namespace sweeper::formats {

// The events that placed a flag which a flood later cleared, by their indices.
std::set<std::size_t> swept_flags(const play::Recording& recording);

// No file tells whether floods clear flags, so the name of its program has to. A game that the rule
// makes no difference to stays an ordinary one.
void adopt_flood_rule(Replay& replay);

}  // namespace sweeper::formats
