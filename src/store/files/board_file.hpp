#pragma once

#include "engine/layout.hpp"
#include "platform/files.hpp"

namespace sweeper::store {

// A board that can be played, from a text grid, an MBF or ABF board, or a replay. Throws
// Error, naming the file.
Layout load_board(const platform::Path& path);

}  // namespace sweeper::store
