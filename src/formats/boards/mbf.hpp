#pragma once

#include <string>
#include <string_view>

#include "engine/layout.hpp"

// The community's board files, MBF and ABF, which share one layout.
namespace sweeper::formats {

// There is no signature, so this asks whether it can be read.
bool is_mbf(std::string_view bytes);

// Throws Error.
Layout read_mbf(std::string_view bytes);

// Throws Error for a board that is not plain, or has more than 255 cells a side.
std::string write_mbf(const Layout& layout);

}  // namespace sweeper::formats
