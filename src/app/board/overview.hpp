#pragma once

#include "app/board/camera.hpp"
#include "app/board/scene.hpp"
#include "app/gfx/canvas.hpp"

// A board as dots of colour. The cost follows the pixels, not the cells.
namespace sweeper::app {

// For a camera that is too far away for sprites.
void paint_from_afar(Canvas& canvas, ChangingImage& dots, const Camera& camera, const Scene& scene);

constexpr float minimap_margin = 10;

// In the bottom right corner of the view.
Rect minimap_in(Rect view, Grid grid);

// The minimap, and a fade on each side where the view cuts the board off.
void paint_bearings(Canvas& canvas, ChangingImage& minimap, const Camera& camera,
                    const Scene& scene);

}  // namespace sweeper::app
