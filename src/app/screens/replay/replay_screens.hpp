#pragma once

#include "app/shell/host.hpp"
#include "app/shell/screen.hpp"
#include "session/session.hpp"

// Games to watch: a replay, or the solver's own.
namespace sweeper::app {

ScreenPtr replay_screen(Host host, session::Session& session, formats::Replay replay);
ScreenPtr set_screen(Host host, std::shared_ptr<const store::GameFile> file);
ScreenPtr export_screen(Host host, platform::Path folder, formats::Replay replay);
ScreenPtr watch_screen(Host host, const Rules& rules);

}  // namespace sweeper::app
