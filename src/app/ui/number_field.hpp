#pragma once

#include "app/ui/widget.hpp"

namespace sweeper::app::ui {

// Digits to type over, between a minus and a plus. It keeps whatever is typed, so that the screen
// can explain a wrong value; only the steps stay within `lowest` to `highest`.
WidgetPtr number_field(std::string id, std::string& digits, int lowest, int highest, bool wrong);

}  // namespace sweeper::app::ui
