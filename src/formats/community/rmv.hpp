#pragma once

#include <string_view>

#include "formats/native/replay.hpp"

// Viennasweeper's replays, versions 1 and 2.
namespace sweeper::formats {

// Throws Error.
Replay read_rmv(std::string_view bytes);

}  // namespace sweeper::formats
