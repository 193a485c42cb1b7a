#pragma once

#include "app/shell/services.hpp"
#include "formats/replay.hpp"

namespace sweeper::app {

// Opens the viewer over whatever is on screen, and starts playing.
void open_replay(Services& services, formats::Replay replay);

// Offers the formats that a game can be written in.
void open_export(Services& services, formats::Replay replay);

}  // namespace sweeper::app
