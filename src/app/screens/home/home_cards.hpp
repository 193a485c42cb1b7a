#pragma once

#include "app/shell/host.hpp"
#include "app/ui/widget.hpp"
#include "session/daily.hpp"
#include "session/journey.hpp"

// The journey and the daily board at a glance. Each card fills the height that it is given.
namespace sweeper::app {

ui::WidgetPtr journey_card(Host host, const store::Feats& feats, session::Journey& journey,
                           bool roomy);
ui::WidgetPtr daily_card(Host host, const store::Learnt& learnt, session::Daily& daily, bool roomy);

}  // namespace sweeper::app
