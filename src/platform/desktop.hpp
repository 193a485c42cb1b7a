#pragma once

#include <optional>

#include "platform/files.hpp"

namespace sweeper::platform {

struct FontFiles {
    Path regular;
    Path bold;
};

// Inter where it is installed, and otherwise the system's own interface font.
std::optional<FontFiles> find_interface_font();

// A font that probably has a character which the interface font lacks.
std::optional<Path> find_font_with(char32_t character);

// A cheap guess, made without loading a graphics driver: that load is most of the start-up time,
// and is wasted where OpenGL turns out to be emulated.
bool may_have_gpu();

bool may_have_gamepad();

}  // namespace sweeper::platform
