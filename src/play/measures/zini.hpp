#pragma once

#include <optional>
#include <vector>

#include "engine/layout.hpp"

namespace sweeper::play {

constexpr int max_zini_cells = 256 * 256;

// A greedy estimate of the clicks that win with flags and chords, the mines being known. Nothing
// for a board of more than max_zini_cells.
std::optional<int> zini(const Layout& layout);

// The cells on which those clicks chord.
std::vector<int> zini_chords(const Layout& layout);

}  // namespace sweeper::play
