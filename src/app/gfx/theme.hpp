#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/gfx/geometry.hpp"
#include "base/message.hpp"
#include "platform/files.hpp"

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
    Colour warning_text;  // made from it, and darker on a light panel
    Colour focus;
    Colour covered;
    Colour open;
    std::array<Colour, 8> digits;

    // Of what lies on a panel and is no plain control.
    Colour raised(bool lit = false) const {
        return panel.mixed(control_hover, lit ? 1 : 0.62F).mixed(text, lit ? 0.04F : 0);
    }
};

// How panels and buttons are drawn. The bevelled style also has the face and segment counters.
enum class Finish : std::uint8_t { soft, bevelled, outlined };

struct Theme {
    std::string name;
    Palette palette;
    Finish finish = Finish::soft;
    std::string atlas;      // the common SVG, in the palette's colours
    std::string own_atlas;  // SVG or PNG, whose sprites replace those; may be empty
    std::string hexagons;   // these two are laid over those for a board of hexagons
    std::string own_hexagons;
    std::vector<std::string>
        ignored;  // the palette's misspelt names, and those with no usable value
};

// Nothing if all of its palette is in use.
std::optional<Message> flaws_of(const Theme& theme);

constexpr std::array<std::string_view, 4> theme_names{"dark", "light", "classic", "contrast"};

// The folders in `themes_folder`, whether they hold a sound theme or not.
std::vector<std::string> find_own_themes(const platform::Path& themes_folder);

// One of theme_names, or else a folder in `themes_folder`. Throws Error for a broken one.
Theme load_theme(std::string_view name, const platform::Path& themes_folder = {});

}  // namespace sweeper::app
