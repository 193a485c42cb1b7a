#pragma once

#include "app/shell/host.hpp"
#include "app/shell/notices.hpp"
#include "app/shell/screen.hpp"
#include "session/records/store_thread.hpp"

// The history and the figures of one game.
namespace sweeper::app {

ScreenPtr statistics_screen(Host host, session::StoreThread& store, const Notices& notices,
                            const store::RuleSet& first);
ScreenPtr measures_screen(Host host, const play::Metrics& metrics);

}  // namespace sweeper::app
