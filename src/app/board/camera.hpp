#pragma once

#include <SDL_rect.h>

#include <optional>

#include "engine/grid.hpp"

namespace sweeper::app {

// Which part of a board is in view, and how large, in pixels.
class Camera {
public:
    // Smaller cells are dots of colour. From here on their size is whole, so they are sharp.
    static constexpr int smallest_sprite = 8;

    struct Frame {
        Grid grid;
        SDL_Rect view{};
        int fitted_tile = 0;  // 0 for a board that is too large to start with all of it in view
        int usual_tile = 1;
        int largest_tile = 1;
        int overscroll = 0;  // past the bottom edge, to get cells out from under the minimap
    };

    // It keeps its place and zoom for as long as the grid stays the same.
    void frame(const Frame& frame);

    Grid grid() const { return frame_.grid; }
    SDL_Rect view() const { return frame_.view; }
    double tile() const { return tile_; }
    bool shows_sprites() const { return tile_ >= smallest_sprite; }

    // The whole board, most of which may lie outside the view.
    SDL_Rect board() const;
    bool scrolls() const { return board().w > view().w || board().h > view().h; }
    bool scrolls_down() const { return scrolls() && board().h + frame_.overscroll > view().h; }

    // The columns and rows that are at least partly in view.
    SDL_Rect visible_cells() const;

    void pan(int dx, int dy);
    // The spot under `anchor` stays there.
    void zoom(double factor, SDL_Point anchor);
    void fit();

private:
    double whole_board_tile() const;
    void settle();

    Frame frame_;
    std::optional<double> zoom_;  // the player's choice, unrounded so that small steps add up
    double tile_ = 1;
    SDL_Point scroll_{};
};

}  // namespace sweeper::app
