#include "app/board/pointer_trail.hpp"

#include <cmath>

namespace sweeper::app {
namespace {

constexpr Millis trail_length = 1200;
constexpr int most_dots = 20'000;  // bounds the cost of a frame in a very long game
constexpr float dot_side = 2;

}  // namespace

void paint_pointer_trail(Canvas& canvas, const Stage& stage, const play::Playback& playback,
                         bool whole) {
    const play::Setup& setup = playback.recording().setup;
    const auto place = [&](play::Pointer at) { return stage.place_of(at, setup.cell_size); };
    // The hand went onto the rim, and is shown on the far side.
    const Grid grid = setup.rules.grid;
    const float tile = stage.first_cell().w;
    const auto crosses_rim = [&](Vec way) {
        return grid.wraps() && (2 * std::abs(way.x) > tile * static_cast<float>(grid.width) ||
                                2 * std::abs(way.y) > tile * static_cast<float>(grid.height));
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
        if (earlier && later && !crosses_rim(*earlier - *later)) {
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
