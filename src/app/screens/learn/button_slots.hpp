#pragma once

#include <optional>

#include "app/ui/controls.hpp"

namespace sweeper::app {

// The buttons of the lesson and the drills. A slot with nothing in it stays empty, so that no
// button ever moves under the pointer.
struct ButtonSlots {
    std::optional<ui::ButtonSpec> onward;  // a row of its own, above the other two
    ui::WidgetPtr aside;                   // may be null
    ui::ButtonSpec leave;
};

ui::WidgetPtr build_slots(ButtonSlots slots);

}  // namespace sweeper::app
