#pragma once

#include <SDL_rect.h>

#include "app/gfx/geometry.hpp"
#include "app/gfx/sprites.hpp"
#include "play/event.hpp"

namespace sweeper::app {

// Where the cells of a grid lie at one size, in pixels from the board's top left corner. Its
// *slots* are the places for cells, and go on past the board's edges.
class Tiling {
public:
    // Smaller cells are dots of colour. From here on their size is whole, so they are sharp.
    static constexpr int smallest_sprite = 8;

    // `tile` is the width of a cell.
    Tiling(Grid grid, double tile);

    // The largest tile at which all of the board is within the size, with its rim if it wraps.
    static double tile_to_fit(Grid grid, double width, double height);

    Tile shape() const { return grid_.kind == GridKind::hex ? Tile::hexagon : Tile::square; }
    double tile() const { return tile_; }
    double row_pitch() const { return pitch_; }
    // Of the square that holds a cell's sprite.
    double side() const { return side_; }

    SDL_Point size() const;
    SDL_Point size_with_rim() const;

    // The square of its sprite.
    Rect square_of(Point slot) const;
    // The one that the middle of this pixel lies in.
    Point slot_at(SDL_Point pixel) const;
    // The columns and rows of those that may show within these pixels.
    SDL_Rect slots_in(SDL_Rect pixels) const;

    // Between a pixel in the slot and a round's position on the cell that the slot shows.
    play::Pointer pointer_at(SDL_Point pixel, Point slot, Point cell, int cell_size) const;
    Vec place_of(play::Pointer at, Point slot, Point cell, int cell_size) const;

private:
    double left_of(Point slot) const {
        return slot.x * tile_ + (grid_.is_shifted(slot.y) ? shift_ : 0);
    }
    // Of the band that is a row's own, without the tips that reach into the next.
    double top_of(int row) const { return row * pitch_ + (side_ - pitch_) / 2; }

    Grid grid_;
    double tile_;
    double pitch_;
    double side_;
    double shift_;
};

}  // namespace sweeper::app
