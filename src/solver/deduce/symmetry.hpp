#pragma once

#include <utility>

#include "engine/grid.hpp"

// The turns and reflections that keep who neighbours whom. Number 0 changes nothing.
namespace sweeper::solver {

constexpr int symmetries_of(Grid grid) {
    return grid.kind == GridKind::hex ? 1 : grid.width == grid.height ? 8 : 4;
}

constexpr int mirrored(Grid grid, int index, int symmetry) {
    Point at = grid.point(index);
    if ((symmetry & 1) != 0) at.x = grid.width - 1 - at.x;
    if ((symmetry & 2) != 0) at.y = grid.height - 1 - at.y;
    if ((symmetry & 4) != 0) std::swap(at.x, at.y);
    return grid.index(at);
}

}  // namespace sweeper::solver
