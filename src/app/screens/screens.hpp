#pragma once

#include "app/shell/services.hpp"

// Each opens one screen, which has a file of its own.
namespace sweeper::app {

void open_menu(Services& services);
void open_new_game(Services& services);
void open_settings(Services& services);
void open_keys(Services& services);
void open_help(Services& services);
void open_watch(Services& services);
void open_statistics(Services& services);
void open_measures(Services& services, const play::Metrics& metrics);
void open_unfinished(Services& services, std::vector<store::UnfinishedGame> games);

// A replay opens in the viewer and a board starts a game. A bad file is explained.
void open_file(Services& services, const platform::Path& path);

}  // namespace sweeper::app
