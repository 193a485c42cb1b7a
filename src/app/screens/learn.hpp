#pragma once

#include "app/board/panel.hpp"
#include "app/shell/services.hpp"

// The lesson, the drills and the daily board, as the other screens reach them.
namespace sweeper::app {

// Progress on each pattern, with the ways into the lesson and the drills.
void open_learn(Services& services);
void open_lesson(Services& services);

// With no pattern, they are mixed by what the player needs.
void open_drills(Services& services, std::optional<coach::Pattern> pattern);

// The daily board and board codes.
void open_daily(Services& services);

// The current streak of daily boards, then the longest.
std::vector<Panel::Fact> streak_facts(const Services& services);
// What has gone wrong with saving progress; no widget if nothing has.
ui::WidgetPtr learning_trouble(const Services& services);

}  // namespace sweeper::app
