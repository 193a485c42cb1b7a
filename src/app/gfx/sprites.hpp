#pragma once

#include <cstdint>

#include "engine/cell.hpp"

namespace sweeper::app {

// In the order of the atlas, whose first row holds the digits 1 to 8.
enum class Sprite : std::uint8_t {
    covered = 8,
    hovered,
    sunk,
    open,
    hit,
    wrong,
    start,
    mine_tile,
    flag,
    question,
    mine,
    exploded_mine,
    crossed_flag,
    tick,
    ring,
    burst,
    heart,
    lost_heart,
    heart_left,
    heart_right,
    clock,
    counter_flag,
    circled,
    boxed,
    dashed,
    unused,  // keeps the later sprites where players' own atlases have them
    faint_tick,
    smiling,
    anxious,
    knocked_out,
    proud,
    dot,
    // Only hexagons have these two.
    fill,
    outline,
    supposed_mine,
    supposed_safe,
    dice,
    pin,
};

// The shape of a board's cells. A hexagon stands on a corner, and is as tall as its sprite.
enum class Tile : std::uint8_t { square, hexagon };

constexpr Sprite digit_sprite(int number) {
    return static_cast<Sprite>(number - 1);
}

// A whole cell, made of sprites over the background. The values below cell_kinds are the cells
// at rest.
enum class Face : std::uint8_t {
    hovered = cell_kinds,
    sunk,
    start,
    fatal,
    first_melting,
};

// A cover melts away in this many pictures, always underneath the number.
constexpr int melt_stages = 5;
constexpr int face_count = static_cast<int>(Face::first_melting) + 9 * melt_stages;

constexpr Face face_of(Cell cell) {
    return static_cast<Face>(cell);
}

constexpr Face melting_face(int number, int stage) {
    return static_cast<Face>(static_cast<int>(Face::first_melting) + number * melt_stages + stage);
}

}  // namespace sweeper::app
