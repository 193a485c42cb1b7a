#pragma once

#include <SDL_rect.h>

#include <array>
#include <optional>

#include "app/board/tiling.hpp"

namespace sweeper::app {

// Which part of a board is in view, and how large, in pixels.
//
// A board that wraps repeats without end. Along a side that has room for all of it, it shows once,
// between two rims of the far side, and panning turns it by whole cells.
class Camera {
public:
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
    Tiling tiling() const { return {grid(), tile_}; }
    bool shows_sprites() const { return tile_ >= Tiling::smallest_sprite; }

    // The whole board from slot {0, 0} on, most of which may lie outside the view.
    SDL_Rect board() const;
    // Whether some of it is out of view, and whether it can be moved at all.
    bool scrolls() const;
    bool pans() const { return scrolls() || grid().wraps(); }
    bool scrolls_down() const;
    // The part of the view that has cells in it, and the part of that which is no rim.
    SDL_Rect shown() const;
    SDL_Rect inside_rim() const;

    // The columns and rows of the slots that are at least partly shown.
    SDL_Rect visible_slots() const;
    std::optional<Point> cell_in(Point slot) const { return grid().moved({}, slot); }
    // Of those that show the cell, the nearest to the middle of the view.
    Point slot_of(Point cell) const;

    void pan(int dx, int dy);
    // The spot under `anchor` stays there.
    void zoom(double factor, SDL_Point anchor);
    void fit();
    bool is_fitted() const { return !scrolls() && turn_ == std::array<double, 2>{}; }

private:
    // One side of the view of a board that wraps.
    struct Reach {
        int origin;  // of slot 0
        int from;    // what lies inside the rims
        int length;
        int rim;
    };

    Reach reach(int axis) const;
    double whole_board_tile() const;
    void settle();

    Frame frame_;
    std::optional<double> zoom_;  // the player's choice, unrounded so that small steps add up
    double tile_ = 1;
    SDL_Point scroll_{};
    std::array<double, 2> turn_{};  // of a board that wraps, in columns and rows
};

}  // namespace sweeper::app
