#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "platform/files.hpp"

namespace sweeper::platform {

// One file may hold many faces, as Noto Sans CJK does for five regions.
struct FontFace {
    Path file;
    int index = 0;
    bool bold = false;

    friend bool operator==(const FontFace&, const FontFace&) = default;
};

struct FontFiles {
    FontFace regular;
    FontFace bold;
};

// One Chinese character is drawn differently from region to region.
enum class HanForms : std::uint8_t { simplified, traditional, japanese, korean };

// Inter where it came with the program or is installed, and otherwise the system's own interface
// font. `program_folder` is the program's, or a bundle's Resources.
std::optional<FontFiles> find_interface_font(const Path& program_folder);

// Fonts that may have a character which the interface font lacks, the likeliest first.
std::vector<FontFace> find_fonts_with(char32_t character, HanForms forms, bool bold);

}  // namespace sweeper::platform
