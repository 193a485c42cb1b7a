#include "app/screens/learn/button_slots.hpp"

#include "app/ui/containers.hpp"

namespace sweeper::app {

ui::WidgetPtr build_slots(ButtonSlots slots) {
    constexpr float button_height = ui::control_height + 2;
    return ui::column(
        8, {slots.onward ? ui::button(std::move(*slots.onward)) : ui::space(button_height),
            ui::even_row(8, {slots.aside, ui::button(std::move(slots.leave))})});
}

}  // namespace sweeper::app
