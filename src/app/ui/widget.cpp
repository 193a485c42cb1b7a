#include "app/ui/widget.hpp"

namespace sweeper::app::ui {

void Widget::draw(Canvas& canvas, const FormState& state) const {
    for (const WidgetPtr& child : children) child->draw(canvas, state);
}

void Widget::place(Rect rect, Fonts& fonts, FormState& state) {
    box = rect;
    arrange(fonts, state);
}

void Widget::draw_focus(Canvas& canvas, const FormState& state, Rect around, float radius) const {
    if (state.shows_focus && state.focused == id) {
        canvas.outline(around.inset(-3), radius + 3, 2, canvas.palette().focus);
    }
}

WidgetPtr grow(WidgetPtr widget) {
    widget->grows = true;
    return widget;
}

}  // namespace sweeper::app::ui
