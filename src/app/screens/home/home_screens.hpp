#pragma once

#include "app/shell/clipboard.hpp"
#include "app/shell/host.hpp"
#include "app/shell/live_settings.hpp"
#include "app/shell/screen.hpp"
#include "session/daily.hpp"
#include "session/journey.hpp"

// Home, and the ways into a game.
namespace sweeper::app {

ScreenPtr home_screen(Host host, const session::Session& session, session::StoreThread& store,
                      LiveSettings& settings, session::Learning& learning,
                      session::Journey& journey, session::Daily& daily);
ScreenPtr codes_screen(Host host, const session::Session& session, Clipboard& clipboard);
ScreenPtr new_game_screen(Host host, LiveSettings& settings, const to::NewGame& wish);
ScreenPtr help_screen(Host host);
ScreenPtr unfinished_screen(Host host, session::Session& session,
                            std::vector<session::UnfinishedGame> games);
ScreenPtr bad_file_screen(Host host, std::string cause);

}  // namespace sweeper::app
