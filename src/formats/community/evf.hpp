#pragma once

#include <string_view>

#include "formats/community/fairness.hpp"
#include "formats/native/replay.hpp"

// The open replay format of Metasweeper and others.
namespace sweeper::formats {

// Versions 0.0 to 0.4. Throws Error.
Replay read_evf(std::string_view bytes);

// Version 0.4. Throws Error for a game that it cannot hold.
std::string write_evf(const Replay& replay, Fairness fairness);

}  // namespace sweeper::formats
