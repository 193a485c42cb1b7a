#pragma once

#include <vector>

#include "base/progress.hpp"
#include "engine/layout.hpp"

namespace sweeper::play {

// Looks for the cells to chord on that win in the fewest clicks, starting from `chords`, and finds
// none worse. The order of play changes nothing: each chord and each mine beside one costs a click,
// and so does each chain of chords and openings, and each lone number that no chord reaches.
std::vector<int> improve_chords(const Layout& layout, const std::vector<int>& chords,
                                const Progress& progress);

}  // namespace sweeper::play
