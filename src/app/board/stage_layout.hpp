#pragma once

#include "app/gfx/geometry.hpp"
#include "engine/grid.hpp"

namespace sweeper::app {

// Where the parts around a board go. The panel always has its room, so the board never moves and
// is never covered when a game ends.
struct StageLayout {
    Rect hud;
    Rect board;
    Rect controls;  // a bar under the board, for screens that ask for one
    Rect panel;
    Rect footer;               // empty where there is no room
    bool panel_beside = true;  // otherwise it is a strip below the board
    int fitted_tile = 0;       // in pixels; 0 when the board is too large to show whole
};

// `scale` is in pixels per point.
StageLayout lay_out_stage(Rect area, float scale, Grid grid, bool has_controls = false);

}  // namespace sweeper::app
