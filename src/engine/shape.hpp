#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/grid.hpp"

// The outlines to which a board can be cut. What lies outside one is holes.
namespace sweeper {

// Replays and board codes hold these numbers, so no outline may ever change.
enum class Shape : std::uint8_t {
    full = 0,
    hexagon = 1,
    diamond = 2,
    ring = 3,
    heart = 4,
    drawn = 5,  // the holes are those of a given layout
};

inline constexpr std::array<std::string_view, 6> shape_names{"full", "hexagon", "diamond",
                                                             "ring", "heart",   "drawn"};

// On a shorter side an outline is not to be recognised, and may fall apart.
constexpr int shortest_shaped_side = 7;

constexpr bool has_outline(Shape shape) {
    return shape != Shape::full && shape != Shape::drawn;
}

// All three take a drawn shape for a full one.
bool is_cut_out(Grid grid, Shape shape, Point at);
// It costs a step for each row, not for each cell.
int count_holes(Grid grid, Shape shape);
// In reading order.
std::vector<int> list_holes(Grid grid, Shape shape);

}  // namespace sweeper
