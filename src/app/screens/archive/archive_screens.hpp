#pragma once

#include "app/shell/file_chooser.hpp"
#include "app/shell/host.hpp"
#include "app/shell/live_settings.hpp"
#include "app/shell/screen.hpp"

// Games on their way in and out of the history.
namespace sweeper::app {

ScreenPtr import_screen(Host host, platform::Path data_folder, FileDialog dialog,
                        std::vector<platform::Path> paths);
ScreenPtr players_screen(Host host, session::StoreThread& store, LiveSettings& settings);
ScreenPtr backup_screen(Host host, platform::Path data_folder, FileDialog dialog,
                        LiveSettings& settings, platform::Path to_restore);

}  // namespace sweeper::app
