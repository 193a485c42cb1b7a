#pragma once

#include <optional>

#include "app/ui/controls.hpp"

namespace sweeper::app {

// The buttons of the lesson and the drills, which keep their places from page to page.
struct ButtonSlots {
    std::optional<ui::ButtonSpec> onward;  // a row above the other two, left empty without it
    ui::WidgetPtr aside;                   // if null, the last button has the whole row
    ui::ButtonSpec leave;
};

ui::WidgetPtr build_slots(ButtonSlots slots);

}  // namespace sweeper::app
