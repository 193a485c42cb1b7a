#pragma once

#include <string_view>

#include "formats/community/fairness.hpp"
#include "formats/native/replay.hpp"

// The community's replay format in plain text.
namespace sweeper::formats {

bool has_rawvf_signature(std::string_view bytes);

// Throws Error.
Replay read_rawvf(std::string_view bytes);

// Throws Error for a game that it cannot hold.
std::string write_rawvf(const Replay& replay, Fairness fairness);

}  // namespace sweeper::formats
