#pragma once

#include "app/shell/file_chooser.hpp"
#include "app/shell/host.hpp"
#include "app/shell/screen.hpp"
#include "session/race.hpp"
#include "session/session.hpp"

// Games to watch: a replay, or the solver's own.
namespace sweeper::app {

ScreenPtr replay_screen(Host host, session::Session& session, session::Race& race, to::Viewer game);
ScreenPtr set_screen(Host host, std::shared_ptr<const store::GameFile> file);
// `folder` takes the file where the desktop has no dialog.
ScreenPtr export_screen(Host host, platform::Path folder, FileDialog dialog, to::Export game);
ScreenPtr rivals_screen(Host host, session::StoreThread& store, FileDialog dialog,
                        formats::Replay replay);
ScreenPtr comparison_screen(Host host, const formats::Replay& own, const formats::Replay& rival);
ScreenPtr hard_spots_screen(Host host, to::HardSpots board);
ScreenPtr watch_screen(Host host, const Rules& rules);

}  // namespace sweeper::app
