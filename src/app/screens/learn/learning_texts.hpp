#pragma once

#include "app/board/panel.hpp"
#include "language/strings.hpp"
#include "session/learning.hpp"

namespace sweeper::app {

// The current streak of daily boards, then the longest.
std::vector<Panel::Fact> streak_facts(const session::Learning& learning,
                                      const language::Strings& strings);

// What has gone wrong with saving progress; no widget if nothing has.
ui::WidgetPtr learning_trouble(const session::Learning& learning, const language::Strings& strings);

}  // namespace sweeper::app
