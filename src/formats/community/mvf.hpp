#pragma once

#include <string_view>

#include "formats/native/replay.hpp"

// Minesweeper Clone's replays, of every release.
namespace sweeper::formats {

// Releases before 0.97 have none.
bool has_mvf_signature(std::string_view bytes);

// Throws Error.
Replay read_mvf(std::string_view bytes);

// Where each plain bit of a sample of 5 or 6 bytes is stored under the file's key.
std::vector<int> mvf_bit_order(int key, int sample_size);

}  // namespace sweeper::formats
