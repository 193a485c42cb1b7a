#pragma once

#include <string_view>

#include "engine/layout.hpp"

// A link to PTTACG's ZiNi calculator, which LlamaSweeper's editor imitates: `?b=SIZE&m=MINES`.
namespace sweeper::formats {

// These take the link without blanks, in lower case.

bool is_pttacg_link(std::string_view link);

// Throws Error.
Layout read_pttacg_link(std::string_view link);

}  // namespace sweeper::formats
