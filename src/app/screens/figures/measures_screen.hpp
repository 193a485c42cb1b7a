#pragma once

#include "app/shell/host.hpp"
#include "app/shell/screen.hpp"

namespace sweeper::app {

ScreenPtr measures_screen(Host host, to::Measures game);

}  // namespace sweeper::app
