#pragma once

#include "app/ui/widget.hpp"

// Null children are left out, so that a part can be made conditional in place.
namespace sweeper::app::ui {

WidgetPtr column(float gap, Widgets children);

// Children that do not grow get their natural width, and all are centred vertically.
WidgetPtr row(float gap, Widgets children);

// The same with the children hanging from its top.
WidgetPtr top_row(float gap, Widgets children);

// A row whose children share the width equally and hang from its top.
WidgetPtr even_row(float gap, Widgets children);

WidgetPtr with_width(float width, WidgetPtr child);
WidgetPtr with_height(float height, WidgetPtr child);
WidgetPtr at_least_as_tall(float height, WidgetPtr child);

WidgetPtr space(float height = 0);

// A rounded panel behind the child.
WidgetPtr card(Vec padding, WidgetPtr child);

// The second lies over the top right corner of the first, and takes no room.
WidgetPtr with_corner(WidgetPtr child, WidgetPtr corner);

// For controls that lie on no card, where their usual colour may be that of the background.
WidgetPtr on_background(WidgetPtr child);

// Grows, and scrolls when the child is taller than its room. A form has at most one.
WidgetPtr scrolling(WidgetPtr child);

}  // namespace sweeper::app::ui
