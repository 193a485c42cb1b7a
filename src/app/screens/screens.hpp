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

}  // namespace sweeper::app
