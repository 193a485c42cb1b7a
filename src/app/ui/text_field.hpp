#pragma once

#include "app/ui/widget.hpp"

namespace sweeper::app::ui {

// A short line to type at the end of. `changed` is called after each edit.
WidgetPtr text_field(std::string id, std::string& line, std::function<void()> changed);

}  // namespace sweeper::app::ui
