#include "app/gfx/window_place.hpp"

#include <cmath>

namespace sweeper::app {
namespace {

// The frame is unknown until the window is shown. A title bar's height is left below it too: X11
// puts the frame where the inside was asked for, and Wayland does not tell of its bars.
constexpr Vec frame_margin{8, 40};

constexpr float share_of_large_screen = 2.0F / 3;

}  // namespace

float times_it_fits(Vec layout, Vec room) {
    return std::floor(std::min(room.x / layout.x, room.y / layout.y) * 8) / 8;
}

SDL_Rect starting_place(SDL_Rect free, float unit, std::optional<SDL_Point> remembered) {
    const Vec screen{static_cast<float>(free.w), static_cast<float>(free.h)};
    // X11 reports no density, so there this also serves a dense screen.
    const float zoom = std::max(unit, times_it_fits(usual_window, screen * share_of_large_screen));
    const auto whole = [](Vec size) {
        return SDL_Point{static_cast<int>(size.x), static_cast<int>(size.y)};
    };
    const SDL_Point wanted = remembered.value_or(whole(usual_window * zoom));
    const SDL_Point room = whole(screen - frame_margin * (2 * zoom));
    const SDL_Point size{std::max(1, std::min(wanted.x, room.x)),
                         std::max(1, std::min(wanted.y, room.y))};
    return {free.x + (free.w - size.x) / 2, free.y + (free.h - size.y) / 2, size.x, size.y};
}

}  // namespace sweeper::app
