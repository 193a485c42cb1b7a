#pragma once

#include "app/ui/widget.hpp"

// An id has to be unique within its form, and the same each time the form is built.
namespace sweeper::app::ui {

struct ButtonSpec {
    std::string id;
    std::string label;
    std::string shortcut;  // only shown; the screen handles the key
    std::function<void()> action;
    bool primary = false;
};

WidgetPtr button(ButtonSpec spec);

// A square button with one sign on it.
WidgetPtr symbol_button(std::string id, std::string symbol, std::function<void()> action);

// A label with a switch on its right.
WidgetPtr toggle(std::string id, std::string label, bool on, std::function<void(bool)> change);

// A few options side by side. `chosen` may be -1 for none.
WidgetPtr choice(std::string id, std::vector<std::string> options, int chosen,
                 std::function<void(int)> change);

}  // namespace sweeper::app::ui
