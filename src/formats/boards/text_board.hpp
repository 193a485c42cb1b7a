#pragma once

#include <string_view>

#include "engine/layout.hpp"

namespace sweeper::formats {

// Whether a row of a grid may begin with the character.
bool begins_a_grid_row(char32_t character);

// Rows of `*` for a mine, `.` or its number for a safe cell, `B` for a silent one and `#` for a
// hole. `9`, `-1`, `X`, `M` and `@` are mines only where the numbers bear that out. Blanks and
// empty lines mean nothing, and a row may be a list in brackets. Errors count lines from
// `first_line`. Throws Error.
Layout parse_text_board(std::string_view bytes, GridKind kind = GridKind::square,
                        int first_line = 1);

// An emoji digit is the plain one followed by these marks.
constexpr bool is_keycap_mark(char32_t character) {
    return character == 0xFE0F || character == 0x20E3;
}

}  // namespace sweeper::formats
