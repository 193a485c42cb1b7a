#pragma once

#include <string>

#include "app/gfx/theme.hpp"
#include "engine/board.hpp"

namespace sweeper::app {

// The board as a PNG file. A large one gets smaller cells. Any thread may call it. Throws Error.
std::string board_picture(const Board& board, const Theme& theme);

}  // namespace sweeper::app
