#pragma once

#include "app/gfx/canvas.hpp"
#include "play/playback.hpp"

namespace sweeper::app {

// A replay's pointer with the way it came: the last moments, or all of it. `first_cell` is where
// the board's top left cell is drawn.
void paint_pointer_trail(Canvas& canvas, Rect first_cell, const play::Playback& playback,
                         bool whole);

}  // namespace sweeper::app
