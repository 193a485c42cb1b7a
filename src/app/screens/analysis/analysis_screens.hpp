#pragma once

#include "app/shell/file_chooser.hpp"
#include "app/shell/host.hpp"
#include "app/shell/screen.hpp"
#include "session/session.hpp"

// The best that could be done: in a position, and with a board's clicks.
namespace sweeper::app {

// `last` keeps its position for the next time. `folder` takes a saved position where the desktop
// has no dialog.
ScreenPtr analysis_screen(Host host, session::Session& session,
                          std::optional<solver::Position>& last, platform::Path folder,
                          FileDialog dialog, to::Analysis wish);
ScreenPtr clicks_screen(Host host, const to::FewestClicks& game);

}  // namespace sweeper::app
