#pragma once

#include "app/shell/host.hpp"
#include "app/shell/live_settings.hpp"
#include "app/shell/notices.hpp"
#include "app/shell/screen.hpp"

namespace sweeper::app {

// It begins with the games of `first`, if there are any.
ScreenPtr records_screen(Host host, session::StoreThread& store, LiveSettings& settings,
                         const Notices& notices, const store::RuleSet& first,
                         const to::Records& begun);

}  // namespace sweeper::app
