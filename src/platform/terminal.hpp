#pragma once

#include <cstdio>

namespace sweeper::platform {

bool is_terminal(std::FILE* stream);

// Whether standard output shows colour and the user has not turned it off. On Windows this also
// switches the console to escape sequences.
bool prepare_colour();

}  // namespace sweeper::platform
