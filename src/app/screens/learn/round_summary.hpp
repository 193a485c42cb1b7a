#pragma once

#include "app/board/panel.hpp"
#include "coach/training/drill_round.hpp"
#include "language/strings.hpp"

// How a round of drills is going, and how it went.
namespace sweeper::app {

// One pip for each drill. The round has to outlive the widget.
ui::WidgetPtr round_pips(const coach::DrillRound& round);

// The words and figures, with no title and no buttons.
Panel summary_panel(const coach::DrillRound& round, const language::Strings& strings, bool brief);

// Each position with its answer and its time, over whatever is in the area.
void paint_round(Canvas& canvas, Rect area, const coach::DrillRound& round,
                 const language::Strings& strings);

}  // namespace sweeper::app
