#pragma once

#include "app/board/panel.hpp"
#include "app/shell/services.hpp"

// What the panel says at each point of the player's game.
namespace sweeper::app {

// Before and during play.
Panel round_panel(Services& services, bool paused, std::function<void()> switch_pause);

Panel dealing_panel(Services& services);
Panel no_board_panel(Services& services);
Panel result_panel(Services& services);

// The game's panel, with the offer of the lesson and what there is to say of a daily board.
Panel with_learning(Panel panel, Services& services);

}  // namespace sweeper::app
