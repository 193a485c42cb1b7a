#pragma once

#include "app/shell/services.hpp"

// Each opens one screen, which has a file of its own.
namespace sweeper::app {

void open_menu(Services& services);
void open_new_game(Services& services);
void open_settings(Services& services);
void open_help(Services& services);

}  // namespace sweeper::app
