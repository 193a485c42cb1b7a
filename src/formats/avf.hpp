#pragma once

#include <string_view>

#include "formats/replay.hpp"

// Minesweeper Arbiter's replays.
namespace sweeper::formats {

// Throws text::Error.
Replay read_avf(std::string_view bytes);

}  // namespace sweeper::formats
