#pragma once

#include <string_view>

#include "formats/native/replay.hpp"

// Viennasweeper's replays, versions 1 and 2.
namespace sweeper::formats {

bool has_rmv_signature(std::string_view bytes);

// Throws Error.
Replay read_rmv(std::string_view bytes);

}  // namespace sweeper::formats
