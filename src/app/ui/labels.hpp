#pragma once

#include "app/ui/widget.hpp"

namespace sweeper::app::ui {

// A colour by its role, so that widgets need no theme to be built.
using Tone = Colour Palette::*;

// Text that wraps. Empty text gives no widget.
WidgetPtr label(std::string text, TextStyle style = style::body, Tone tone = &Palette::text,
                Align align = Align::left);

// Small, muted text that explains the control above it.
WidgetPtr note(std::string text);

// A name on the left and its value on the right.
WidgetPtr fact(std::string name, std::string value);

// The same on one short line, for long lists. The name gives way to the value.
constexpr float reading_height = 22;
WidgetPtr reading(std::string name, std::string value, Tone tone = &Palette::text);

// A thin line between two parts.
constexpr float divider_height = 13;
WidgetPtr divider();

// `done` runs from 0 to 1.
WidgetPtr progress_bar(float done);
void paint_bar(Canvas& canvas, Rect bar, float done, Colour colour);

// Anything else that only has to be drawn.
WidgetPtr drawing(Vec size, std::function<void(Canvas&, Rect)> draw);

}  // namespace sweeper::app::ui
