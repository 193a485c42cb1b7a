#include "app/board/tiling.hpp"

#include <algorithm>
#include <cmath>

namespace sweeper::app {
namespace {

int whole_below(double value) {
    return static_cast<int>(std::floor(value));
}

}  // namespace

Tiling::Tiling(Grid grid, double tile)
    : grid_(grid), tile_(tile), pitch_(tile * grid.row_pitch()), side_(tile), shift_(tile / 2) {
    if (shape() == Tile::square) return;
    side_ = tile / grid.row_pitch();
    if (tile < smallest_sprite) return;
    // Sprites have to fall on whole pixels.
    pitch_ = std::round(pitch_);
    side_ = tile + 2 * std::round((side_ - tile) / 2);
    shift_ = std::floor(shift_);
}

double Tiling::tile_to_fit(Grid grid, double width, double height) {
    const int rim = grid.wraps() ? 2 : 0;
    const double pitch = grid.row_pitch();
    const double across = grid.width + rim + (grid.height > 1 && grid.is_shifted(1) ? 0.5 : 0);
    double tile = std::min(width / across, height / ((grid.height + rim - 1) * pitch + 1 / pitch));
    if (tile < smallest_sprite) return tile;
    tile = std::floor(tile);
    while (tile >= smallest_sprite && Tiling(grid, tile).size_with_rim().y > height) --tile;
    return tile;
}

SDL_Point Tiling::size() const {
    const double shift = grid_.height > 1 && grid_.is_shifted(1) ? shift_ : 0;
    const double tips = side_ - pitch_;
    return {std::max(1, static_cast<int>(grid_.width * tile_ + shift)),
            std::max(1, static_cast<int>(grid_.height * pitch_ + tips))};
}

SDL_Point Tiling::size_with_rim() const {
    const int rims = grid_.wraps() ? 2 * static_cast<int>(tile_) : 0;
    return {size().x + rims, size().y + rims};
}

Rect Tiling::square_of(Point slot) const {
    return {static_cast<float>(left_of(slot) - (side_ - tile_) / 2),
            static_cast<float>(slot.y * pitch_), static_cast<float>(side_),
            static_cast<float>(side_)};
}

Point Tiling::slot_at(SDL_Point pixel) const {
    if (shape() == Tile::square)
        return {whole_below(pixel.x / tile_), whole_below(pixel.y / tile_)};

    // A hexagon is all that is nearer to its centre than to any other.
    const double x = pixel.x + 0.5;
    const double y = pixel.y + 0.5;
    const auto in_row = [&](int row) {
        return Point{whole_below((x - left_of({0, row})) / tile_), row};
    };
    const auto distance = [&](Point slot) {
        return std::hypot(x - left_of(slot) - tile_ / 2, y - slot.y * pitch_ - side_ / 2);
    };
    const int above = whole_below((y - side_ / 2) / pitch_);
    return distance(in_row(above)) <= distance(in_row(above + 1)) ? in_row(above)
                                                                  : in_row(above + 1);
}

SDL_Rect Tiling::slots_in(SDL_Rect pixels) const {
    const int overlap = shape() == Tile::hexagon ? 1 : 0;
    const int left = whole_below(pixels.x / tile_) - overlap;
    const int top = whole_below(pixels.y / pitch_) - overlap;
    return {left, top, whole_below((pixels.x + pixels.w - 1) / tile_) + 1 - left,
            whole_below((pixels.y + pixels.h - 1) / pitch_) + 1 - top};
}

play::Pointer Tiling::pointer_at(SDL_Point pixel, Point slot, Point cell, int cell_size) const {
    const auto within = [&](double into, double length) {
        return std::clamp(static_cast<int>(into * cell_size / length), 0, cell_size - 1);
    };
    const play::Pointer corner = play::corner_of(cell, grid_, cell_size);
    return {corner.x + within(pixel.x - left_of(slot), tile_),
            corner.y + within(pixel.y - top_of(slot.y), pitch_)};
}

Vec Tiling::place_of(play::Pointer at, Point slot, Point cell, int cell_size) const {
    const play::Pointer corner = play::corner_of(cell, grid_, cell_size);
    return {static_cast<float>(left_of(slot) + (at.x - corner.x + 0.5) * tile_ / cell_size),
            static_cast<float>(top_of(slot.y) + (at.y - corner.y + 0.5) * pitch_ / cell_size)};
}

}  // namespace sweeper::app
