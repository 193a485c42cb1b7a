#pragma once

#include <SDL_rect.h>

#include <optional>

#include "app/gfx/geometry.hpp"

namespace sweeper::app {

// In points. A larger window draws everything larger.
constexpr Vec usual_window{1180, 720};

// How many times a layout fits in the room, rounded down to eighths. The steps keep a drag of the
// window's edge from rasterising all text in every frame.
float times_it_fits(Vec layout, Vec room);

// In the middle of what the desktop's bars leave `free`, with room for the window's frame. Without
// a remembered size it is the usual one, or two thirds of a large screen. All is in window
// coordinates, of which a point has `unit`.
SDL_Rect starting_place(SDL_Rect free, float unit, std::optional<SDL_Point> remembered);

}  // namespace sweeper::app
