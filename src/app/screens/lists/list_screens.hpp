#pragma once

#include "app/shell/host.hpp"
#include "app/shell/live_settings.hpp"
#include "app/shell/screen.hpp"

// Lists that another screen asks the player to choose from.
namespace sweeper::app {

ScreenPtr pick_screen(Host host, to::Pick pick);
ScreenPtr arrange_screen(Host host, LiveSettings& settings, to::Arrange list);

}  // namespace sweeper::app
