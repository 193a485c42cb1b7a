#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/count/counter.hpp"

namespace sweeper::solver {

constexpr int max_region_cells = 64;

// Unknown cells whose game is independent of the rest of the board, with all their layouts.
struct Region {
    std::vector<int> sites;
    std::vector<std::uint64_t> layouts;  // bit i is a mine at sites[i]
};

// Both need an exact, weighed count of this very knowledge.

// All unknown cells and the safe ones beside them, if they and their layouts are few enough.
std::optional<Region> whole_region(const Knowledge& knowledge, const Counter& counter,
                                   int max_layouts);

// With no safe cell left: a component that no other unknown cell touches, whose mine count is
// fixed.
std::optional<Region> enclosed_region(const Knowledge& knowledge, const Counter& counter,
                                      int max_layouts);

}  // namespace sweeper::solver
