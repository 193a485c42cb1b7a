#pragma once

#include "app/board/stage.hpp"
#include "app/gfx/canvas.hpp"
#include "coach/journey/puzzle.hpp"
#include "language/strings.hpp"
#include "session/progress/badges.hpp"

// The signs of progress, which look the same on every screen.
namespace sweeper::app {

Colour colour_of(const Palette& palette, coach::Chapter chapter);
Colour daily_colour(const Palette& palette);

// Of what has not been reached yet.
Colour dormant_colour(const Canvas& canvas);

void paint_star(Canvas& canvas, Vec centre, float side, bool earned);
// All three in a row, which ends at `right`.
void paint_stars(Canvas& canvas, Vec right, float side, int earned);

// Its number on a hexagon, or a lock.
void paint_chapter_sign(Canvas& canvas, Vec centre, float side, coach::Chapter chapter, bool open);

void paint_puzzle_shape(Canvas& canvas, Rect box, const coach::Puzzle& puzzle, Colour colour);
// Keeps a puzzle's picture in view as its cells open, and brings it out when it is cleared.
void tint_puzzle(Canvas& canvas, const Stage& stage, const Board& board, std::string_view puzzle);

// A disc with a tick, or with the day of the month.
struct DayLook {
    Day day = 0;
    bool cleared = false;
    bool ringed = false;
    bool lit = false;
    bool to_come = false;
};
void paint_day(Canvas& canvas, Vec centre, float side, DayLook look);

// Its sign, its name and what it is for, on a plate. One that takes several wins has their count.
void paint_badge_card(Canvas& canvas, Rect box, const session::Badge& badge,
                      const language::Strings& strings);

}  // namespace sweeper::app
