#pragma once

#include "app/shell/host.hpp"
#include "app/shell/live_settings.hpp"
#include "app/shell/screen.hpp"

// The menu, and the ways into a game.
namespace sweeper::app {

ScreenPtr menu_screen(Host host, session::StoreThread& store);
ScreenPtr new_game_screen(Host host, LiveSettings& settings);
ScreenPtr help_screen(Host host);
ScreenPtr unfinished_screen(Host host, session::Session& session,
                            std::vector<session::UnfinishedGame> games);
ScreenPtr bad_file_screen(Host host, std::string cause);

}  // namespace sweeper::app
