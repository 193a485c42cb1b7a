#pragma once

#include <optional>
#include <vector>

#include "base/progress.hpp"
#include "engine/layout.hpp"
#include "engine/move.hpp"

namespace sweeper::play {

// The shortest win with flags and chords that a search finds, the mines being known. It is never
// longer than zini() or 3BV, and follows from the layout alone. It takes about 35 ms on expert, and
// gives nothing for a board of more than max_zini_cells.
std::optional<std::vector<Move>> fewest_clicks(const Layout& layout, const Progress& progress = {});

}  // namespace sweeper::play
