#pragma once

#include <string_view>

#include "engine/layout.hpp"

namespace sweeper::formats {

// Rows of `*` for a mine and `.` for a safe cell. Blanks and empty lines mean nothing.
// Throws Error.
Layout parse_text_board(std::string_view bytes);

}  // namespace sweeper::formats
