#include "app/ui/typed_line.hpp"

namespace sweeper::app::ui {

void draw_typed_line(Canvas& canvas, Rect box, TextStyle style, const std::string& typed,
                     const Composition& composition) {
    constexpr float stroke = 1.5F;
    constexpr float caret_room = 3;
    const Colour ink = canvas.palette().text;
    const auto width_up_to = [&](std::size_t composed) {
        return canvas.fonts().width(typed + composition.text.substr(0, composed), style);
    };
    const float start = width_up_to(0);
    const float caret = width_up_to(composition.caret);
    const float end = width_up_to(composition.text.size());
    const float left = box.x - std::max(0.0F, caret + caret_room - box.w);
    canvas.clipped(box.inset(0, -4), [&] {
        canvas.text(typed + composition.text, {left, box.y, end, box.h}, style, ink);
        canvas.fill({left + start, box.bottom(), end - start, stroke}, canvas.palette().accent);
        canvas.fill({left + caret + 1, box.y, stroke, box.h}, ink);
    });
}

}  // namespace sweeper::app::ui
