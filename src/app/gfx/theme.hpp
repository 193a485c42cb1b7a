#pragma once

#include <array>
#include <string>
#include <string_view>

#include "app/gfx/geometry.hpp"

namespace sweeper::app {

struct Palette {
    Colour background;
    Colour panel;
    Colour control;
    Colour control_hover;
    Colour line;
    Colour text;
    Colour muted;
    Colour accent;
    Colour accent_hover;
    Colour on_accent;
    Colour danger;
    Colour danger_text;
    Colour warning;
    Colour focus;
    std::array<Colour, 8> digits;
};

struct Theme {
    std::string name;
    Palette palette;
    std::string atlas;  // SVG, in the palette's colours
};

constexpr std::array<std::string_view, 2> theme_names{"dark", "light"};

// An unknown name gives the first theme.
Theme load_theme(std::string_view name);

}  // namespace sweeper::app
