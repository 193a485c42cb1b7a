#include "app/board/miniature.hpp"

#include <algorithm>
#include <cmath>

namespace sweeper::app {
namespace {

Tiling tiling_within(SDL_Rect room, Grid grid, int largest_tile) {
    // A picture needs no rim.
    if (grid.wraps()) grid.kind = GridKind::square;
    const double tile = std::floor(Tiling::tile_to_fit(grid, room.w, room.h));
    return {grid, std::clamp<double>(tile, 2, std::max(largest_tile, 2))};
}

}  // namespace

Miniature::Miniature(Canvas& canvas, Rect box, Grid grid, float largest_cell)
    : canvas_(canvas),
      grid_(grid),
      tiling_(tiling_within(canvas.pixels(box), grid, canvas.pixels(largest_cell))) {
    const SDL_Rect room = canvas.pixels(box);
    const SDL_Point corner{room.x + (room.w - tiling_.size().x) / 2,
                           room.y + (room.h - tiling_.size().y) / 2};
    corner_ = {static_cast<float>(corner.x), static_cast<float>(corner.y)};
}

Rect Miniature::square_of(Point cell) const {
    const Rect square = tiling_.square_of(cell).moved(corner_);
    const float scale = canvas_.scale();
    return {square.x / scale, square.y / scale, square.w / scale, square.h / scale};
}

void Miniature::paint(const Board& board, const std::function<void()>& over) const {
    canvas_.with_tile(tiling_.shape(), [&] {
        for (int cell = 0; cell < grid_.cells(); ++cell)
            canvas_.face(face_of(board.cells[cell]), square_of(grid_.point(cell)));
        if (over) over();
    });
}

void Miniature::paint_outline(const std::function<bool(int)>& is_there, Colour colour) const {
    canvas_.with_tile(tiling_.shape(), [&] {
        for (int cell = 0; cell < grid_.cells(); ++cell) {
            if (!is_there(cell)) continue;
            const Rect square = square_of(grid_.point(cell));
            // The tiniest tiles have room for neither a shape nor a gap.
            const float pixels = square.w * canvas_.scale();
            if (pixels < 4.5F) {
                canvas_.fill(square, colour);
                continue;
            }
            if (tiling_.shape() == Tile::hexagon) {
                canvas_.fill_tile(square, colour);
                continue;
            }
            const float gap = std::ceil(pixels / 14) / canvas_.scale();
            canvas_.rounded({square.x, square.y, square.w - gap, square.h - gap}, square.w / 6,
                            colour);
        }
    });
}

}  // namespace sweeper::app
