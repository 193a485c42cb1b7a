#pragma once

#include "app/board/stage_layout.hpp"
#include "app/gfx/canvas.hpp"
#include "language/strings.hpp"
#include "session/race.hpp"

namespace sweeper::app {

// The ghost's board, and beside it the lead and how much each has cleared.
void paint_ghost(Canvas& canvas, const StageLayout& layout, const language::Strings& strings,
                 const session::Race::View& view, const std::string& name);

// "+1.2 s", or that the ghost's game has ended short of the player's.
std::string lead_text(const language::Strings& strings, std::optional<Millis> lead);

}  // namespace sweeper::app
