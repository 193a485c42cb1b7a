#pragma once

#include "app/board/scene.hpp"
#include "app/gfx/canvas.hpp"

namespace sweeper::app {

// Two seven-segment counters and the face. Returns the room that is left for the lives.
Rect paint_classic_counters(Canvas& canvas, Rect bar, const Scene& scene);

Rect face_button_in(Rect bar);

}  // namespace sweeper::app
