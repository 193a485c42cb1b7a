#pragma once

#include <SDL_rect.h>

#include "engine/grid.hpp"

namespace sweeper::app {

// Which part of a board is in view, and how large. It works in whole pixels, so cells are sharp.
class Camera {
public:
    // With a `fitted_tile` the whole board shows at that size. Without, the board is too large:
    // it keeps its place and zoom for as long as the grid stays the same.
    void frame(Grid grid, SDL_Rect view, int fitted_tile, int scrolled_tile);

    bool scrolls() const { return scrolls_; }
    int tile() const { return tile_; }
    SDL_Rect view() const { return view_; }
    SDL_Point origin() const { return {view_.x - scroll_.x, view_.y - scroll_.y}; }

    // The columns and rows that are at least partly in view.
    SDL_Rect visible_cells() const;

    void pan(int dx, int dy);
    // The cell under `anchor` stays there.
    void zoom(int tile, SDL_Point anchor);

private:
    Grid grid_;
    SDL_Rect view_{};
    SDL_Point scroll_{};
    int tile_ = 1;
    bool scrolls_ = false;
};

}  // namespace sweeper::app
