#pragma once

#include "app/shell/host.hpp"
#include "app/shell/live_settings.hpp"
#include "app/shell/screen.hpp"

// The settings and the keys.
namespace sweeper::app {

ScreenPtr settings_screen(Host host, LiveSettings& settings);
ScreenPtr keys_screen(Host host, LiveSettings& settings);

}  // namespace sweeper::app
