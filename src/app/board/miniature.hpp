#pragma once

#include "app/board/tiling.hpp"
#include "app/gfx/canvas.hpp"
#include "engine/board.hpp"

#include <functional>

namespace sweeper::app {

// A whole board as a picture, as large as fits in the middle of a box.
class Miniature {
public:
    // `largest_cell` is in points.
    Miniature(Canvas& canvas, Rect box, Grid grid, float largest_cell = 32);

    // The square of the cell's sprite.
    Rect square_of(Point cell) const;

    // `over` draws on top, with the sprites of this grid.
    void paint(const Board& board, const std::function<void()>& over = {}) const;
    // Plain tiles of one colour, which show nothing but the shape.
    void paint_outline(const std::function<bool(int cell)>& is_there, Colour colour) const;

private:
    Canvas& canvas_;
    Grid grid_;
    Tiling tiling_;
    Vec corner_;  // in pixels
};

}  // namespace sweeper::app
