#pragma once

#include "app/board/effects.hpp"
#include "app/board/scene.hpp"

namespace sweeper::app {

// The bar above the board: mines left, lives and the timer.
void paint_hud(Canvas& canvas, Rect bar, const Effects& effects, const Scene& scene);

}  // namespace sweeper::app
