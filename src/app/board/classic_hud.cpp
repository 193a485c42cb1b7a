#include "app/board/classic_hud.hpp"

#include <fmt/format.h>

namespace sweeper::app {
namespace {

constexpr Colour display_black{16, 8, 8};
constexpr Colour segment_lit{255, 59, 48};
constexpr Colour segment_dark{58, 14, 12};
constexpr float digit_pitch = 19;
constexpr float display_height = 34;

// Top, top right, bottom right, bottom, bottom left, top left, middle.
constexpr std::array<Rect, 7> segments{{{3, 0, 9, 3},
                                        {12, 2, 3, 10},
                                        {12, 15, 3, 10},
                                        {3, 24, 9, 3},
                                        {0, 15, 3, 10},
                                        {0, 2, 3, 10},
                                        {3, 12, 9, 3}}};
constexpr std::array<unsigned, 10> lit_for_digit{0x3F, 0x06, 0x5B, 0x4F, 0x66,
                                                 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
constexpr unsigned lit_for_minus = 0x40;

Rect paint_segments(Canvas& canvas, Rect within, Align side, std::int64_t value) {
    const std::string digits = fmt::format("{:03}", value);
    const float width = static_cast<float>(digits.size()) * digit_pitch + 4;
    const Rect display{side == Align::left ? within.x : within.right() - width,
                       within.centre().y - display_height / 2, width, display_height};
    canvas.fill(display, display_black);
    Vec corner = display.corner() + Vec{4, 3.5F};
    for (const char digit : digits) {
        const unsigned lit = digit == '-' ? lit_for_minus : lit_for_digit[digit - '0'];
        for (std::size_t i = 0; i < segments.size(); ++i) {
            canvas.fill(segments[i].moved(corner),
                        (lit >> i & 1) != 0 ? segment_lit : segment_dark);
        }
        corner.x += digit_pitch;
    }
    return display;
}

Sprite mood_of(const Scene& scene) {
    if (scene.board.is_over())
        return scene.board.state == State::won ? Sprite::proud : Sprite::knocked_out;
    return scene.sunk.empty() ? Sprite::smiling : Sprite::anxious;
}

}  // namespace

Rect face_button_in(Rect bar) {
    return Rect::around(bar.centre(), 36, 36);
}

Rect paint_classic_counters(Canvas& canvas, Rect bar, const Scene& scene) {
    const Rect inside = bar.inset(10, 0);
    paint_segments(canvas, inside, Align::left, scene.board.mines_left());
    const Rect timer = paint_segments(canvas, inside, Align::right, scene.time / 1000);
    const Rect face = face_button_in(bar);
    canvas.plate(face, 0, canvas.palette().control);
    canvas.sprite(mood_of(scene), face.inset(4));
    return {face.right() + 6, bar.y, timer.x - face.right() - 12, bar.h};
}

}  // namespace sweeper::app
