#pragma once

#include "app/board/stage.hpp"
#include "coach/proof/step.hpp"

// What the coach draws over a board. Call these from Scene::draw_over_board.
namespace sweeper::app {

void paint_marks(Canvas& canvas, const Stage& stage, const Board& board, const coach::Step& step);

// The sign of a covered cell that is only supposed to be a mine, or safe. The cover's colour stays.
void paint_supposition(Canvas& canvas, Rect place, Grid grid, bool mine);

// Each covered cell's chance of a mine, as a colour and in per cent.
void paint_odds(Canvas& canvas, const Stage& stage, const Board& board,
                const std::vector<double>& chances);

// Scrolls a large board to what the step is about.
void reveal_marks(Stage& stage, Grid grid, const coach::Step& step);

}  // namespace sweeper::app
