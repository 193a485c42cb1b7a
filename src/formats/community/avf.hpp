#pragma once

#include <string_view>

#include "formats/native/replay.hpp"

// Minesweeper Arbiter's replays.
namespace sweeper::formats {

// Throws Error.
Replay read_avf(std::string_view bytes);

}  // namespace sweeper::formats
