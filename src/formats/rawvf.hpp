#pragma once

#include <string_view>

#include "formats/replay.hpp"

// The community's replay format in plain text.
namespace sweeper::formats {

// Throws text::Error.
Replay read_rawvf(std::string_view bytes);

// Throws text::Error for a game that it cannot hold.
std::string write_rawvf(const Replay& replay);

}  // namespace sweeper::formats
