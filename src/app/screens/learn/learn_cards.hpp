#pragma once

#include "app/gfx/canvas.hpp"
#include "coach/training/examples.hpp"
#include "coach/training/skills.hpp"
#include "language/strings.hpp"

// The faces of the cards on the Learn screen.
namespace sweeper::app {

struct CardLook {
    bool lit = false;      // the pointer is on it
    bool is_next = false;  // for the player to take up
};

void paint_pattern_card(Canvas& canvas, Rect box, CardLook look, const language::Strings& strings,
                        coach::Pattern pattern, const coach::Excerpt& picture,
                        const coach::Skill& skill);

void paint_lesson_card(Canvas& canvas, Rect box, CardLook look, const language::Strings& strings,
                       const coach::Excerpt& picture, bool done);

}  // namespace sweeper::app
