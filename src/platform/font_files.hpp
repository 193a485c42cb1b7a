#pragma once

#include <optional>
#include <vector>

#include "platform/files.hpp"

namespace sweeper::platform {

struct FontFiles {
    Path regular;
    Path bold;
};

// Inter where it came with the program or is installed, and otherwise the system's own interface
// font. `program_folder` is the program's, or a bundle's Resources.
std::optional<FontFiles> find_interface_font(const Path& program_folder);

// Fonts that may have a character which the interface font lacks, the likeliest first.
std::vector<Path> find_fonts_with(char32_t character);

}  // namespace sweeper::platform
