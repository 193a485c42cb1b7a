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

// X11 reports no density, so there this also serves a dense screen.
float zoom_for_screen(SDL_Rect free, float unit) {
    const Vec screen{static_cast<float>(free.w), static_cast<float>(free.h)};
    return std::max(unit, times_it_fits(usual_window, screen * share_of_large_screen));
}

SDL_Point kept_on_screen(SDL_Rect window, SDL_Rect free, float unit) {
    const auto kept = [&](int start, int length, int free_start, int free_length, float frame) {
        if (start >= free_start && start + length <= free_start + free_length) return start;
        const int margin = std::min(static_cast<int>(frame * unit), (free_length - length) / 2);
        return std::clamp(start, free_start + margin, free_start + free_length - length - margin);
    };
    return {kept(window.x, window.w, free.x, free.w, frame_margin.x),
            kept(window.y, window.h, free.y, free.h, frame_margin.y)};
}

SDL_Rect starting_place(SDL_Rect free, float unit, std::optional<SDL_Point> size) {
    const Vec screen{static_cast<float>(free.w), static_cast<float>(free.h)};
    const float zoom = zoom_for_screen(free, unit);
    const auto whole = [](Vec lengths) {
        return SDL_Point{static_cast<int>(lengths.x), static_cast<int>(lengths.y)};
    };
    const SDL_Point wanted = size.value_or(whole(usual_window * zoom));
    const SDL_Point room = whole(screen - frame_margin * (2 * zoom));
    const SDL_Point fitting{std::max(1, std::min(wanted.x, room.x)),
                            std::max(1, std::min(wanted.y, room.y))};
    return {free.x + (free.w - fitting.x) / 2, free.y + (free.h - fitting.y) / 2, fitting.x,
            fitting.y};
}

}  // namespace sweeper::app
