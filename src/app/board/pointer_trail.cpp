#include "app/board/pointer_trail.hpp"

#include <cmath>

namespace sweeper::app {
namespace {

constexpr Millis trail_length = 1200;
constexpr int most_dots = 20'000;  // bounds the cost of a frame in a very long game
constexpr float dot_side = 2;

}  // namespace

void paint_pointer_trail(Canvas& canvas, Rect first_cell, const play::Playback& playback,
                         bool whole) {
    const play::Setup& setup = playback.recording().setup;
    const auto place = [&](play::Pointer at) -> std::optional<Vec> {
        if (!play::cell_under(at, setup.rules.grid, setup.cell_size)) return std::nullopt;
        const Vec units{static_cast<float>(at.x) + 0.5F, static_cast<float>(at.y) + 0.5F};
        return first_cell.corner() + units * (first_cell.w / static_cast<float>(setup.cell_size));
    };
    const Colour colour = canvas.palette().focus;
    const std::optional<Vec> pointer = place(playback.pointer());

    std::optional<Vec> later = pointer;
    int dots = 0;
    const std::span<const play::Event> events = playback.trail();
    for (auto event = events.rbegin(); event != events.rend() && dots < most_dots; ++event) {
        if (!play::has_position(event->kind)) continue;
        const float age = static_cast<float>(playback.time() - event->time) / trail_length;
        if (age >= 1 && !whole) break;
        const std::optional<Vec> earlier = place(event->at);
        if (earlier && later) {
            const Vec way = *earlier - *later;
            const auto count = static_cast<int>(std::ceil(std::hypot(way.x, way.y) / dot_side));
            for (int dot = 0; dot < count && dots < most_dots; ++dot, ++dots) {
                const Vec at = *later + way * (static_cast<float>(dot) / static_cast<float>(count));
                canvas.fill(Rect::around(at, dot_side, dot_side),
                            colour.faded(std::max(1 - age, whole ? 0.35F : 0)));
            }
        }
        later = earlier;
    }

    if (!pointer || events.empty()) return;
    canvas.rounded(Rect::around(*pointer, 14, 14), 7, canvas.palette().background);
    canvas.rounded(Rect::around(*pointer, 10, 10), 5, colour);
}

}  // namespace sweeper::app
