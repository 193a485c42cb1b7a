#pragma once

#include <optional>

#include "app/gfx/geometry.hpp"
#include "engine/grid.hpp"

namespace sweeper::app {

// What a stage has, besides a board.
struct Arrangement {
    bool has_controls = false;
    bool has_twin = false;  // a second board, half as large, with a caption
    std::optional<float>
        column_height;              // the speed layout: its panel is a narrow column on the left
    std::optional<int> fixed_tile;  // in pixels
    bool stays_put = false;         // nothing but the board moves when its size changes
};

// Where the parts around a board go. The panel always has its room, so the board never moves and
// is never covered when a game ends.
struct StageLayout {
    Rect hud;
    Rect board;
    Rect controls;  // a bar under the board, for screens that ask for one
    Rect twin;      // empty beside a board that scrolls
    Rect twin_caption;
    Rect panel;
    Rect footer;               // empty where there is no room
    bool panel_beside = true;  // otherwise it is a strip below the board
    int fitted_tile = 0;       // in pixels; 0 when the board is too large to show whole
};

// `scale` is in pixels per point.
StageLayout lay_out_stage(Rect area, float scale, Grid grid, const Arrangement& arrangement = {});

// The area that just holds a stage with a fixed tile.
Vec size_around(float scale, Grid grid, const Arrangement& arrangement);

}  // namespace sweeper::app
