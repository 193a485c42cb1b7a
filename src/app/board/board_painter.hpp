#pragma once

#include "app/board/camera.hpp"
#include "app/board/effects.hpp"
#include "app/board/scene.hpp"

namespace sweeper::app {

// Draws the cells in view as sprites, at a cost that does not depend on the size of the board.
void paint_board(Canvas& canvas, const Camera& camera, const Effects& effects, const Scene& scene);

// Dims the far side's cells around a board that wraps.
void paint_rim(Canvas& canvas, const Camera& camera);

}  // namespace sweeper::app
