#pragma once

#include "engine/layout.hpp"
#include "platform/files.hpp"

namespace sweeper::formats {

// A board that can be played, from a text grid, an MBF or ABF board, or a replay. Throws
// text::Error, naming the file.
Layout load_board(const platform::Path& path);

}  // namespace sweeper::formats
