#pragma once

#include "app/ui/widget.hpp"

namespace sweeper::app::ui {

// Draws a focused field's text, its composition underlined after it, and the caret. A line that
// is wider than the box moves left, so that the caret stays in view.
void draw_typed_line(Canvas& canvas, Rect box, TextStyle style, const std::string& typed,
                     const Composition& composition);

}  // namespace sweeper::app::ui
