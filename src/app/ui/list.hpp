#pragma once

#include "app/ui/widget.hpp"

namespace sweeper::app::ui {

// Rows of any look, of which one is chosen. It scrolls by itself, while the pointer is on it.
struct ListSpec {
    std::string id;
    int rows = 0;
    float row_height = 0;
    float height = 0;
    int chosen = 0;
    std::function<void(Canvas&, Rect, int row, bool lit)> paint;
    std::function<void(int row)> choose;
    std::function<void(int row)> open;  // by a click or Enter; may be empty
};

// Where a list is, kept by its screen.
struct ListPlace {
    float scroll = 0;
    int shown = -1;  // the chosen row that was last brought into view
};

WidgetPtr list(ListSpec spec, ListPlace& place);

}  // namespace sweeper::app::ui
