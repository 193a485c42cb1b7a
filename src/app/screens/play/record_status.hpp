#pragma once

#include "app/ui/widget.hpp"
#include "language/strings.hpp"
#include "play/round.hpp"

namespace sweeper::app {

// Whether the round can still set a record, or why not.
ui::WidgetPtr record_status(const language::Strings& strings, const play::Round& round);

}  // namespace sweeper::app
