#pragma once

#include <string_view>

#include "play/setup.hpp"

// A game ID of Simon Tatham's Mines, alone or at the end of a link: the size, a colon, the first
// click, and the mines in hexadecimal, which may be masked. For example, `4x2:0,0,u20`.
namespace sweeper::formats {

// These take the ID without blanks, in lower case.

bool is_tatham_id(std::string_view id);

// Gives a chosen board. Throws Error.
play::Setup read_tatham_id(std::string_view id);

}  // namespace sweeper::formats
