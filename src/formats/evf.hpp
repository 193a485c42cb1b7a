#pragma once

#include <string_view>

#include "formats/replay.hpp"

// The open replay format of Metasweeper and others.
namespace sweeper::formats {

// Versions 0.0 to 0.4. Throws text::Error.
Replay read_evf(std::string_view bytes);

// Version 0.4. Throws text::Error for a game that it cannot hold.
std::string write_evf(const Replay& replay);

}  // namespace sweeper::formats
