#pragma once

#include <string_view>

#include "engine/layout.hpp"

// Metasweeper's `.board`: `key: value` lines, then the mines under [real], what the player saw
// under [view], or both. Cells are letters or emoji. The text is UTF-8.
namespace sweeper::formats {

bool is_metasweeper_board(std::string_view written);

// From [view] only where there is no [real]. Throws Error.
Layout read_metasweeper_board(std::string_view written);

}  // namespace sweeper::formats
