#include "app/gfx/theme.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "assets/assets.hpp"
#include "text/scan.hpp"

namespace sweeper::app {
namespace {

using NamedColours = std::map<std::string, std::string>;

Palette palette_of(const NamedColours& colours) {
    const auto named = [&](const std::string& name) {
        const auto rgb = std::stoul(colours.at(name).substr(1), nullptr, 16);
        return Colour{static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                      static_cast<std::uint8_t>(rgb)};
    };
    Palette palette{.background = named("background"),
                    .panel = named("panel"),
                    .control = named("control"),
                    .control_hover = named("control_hover"),
                    .line = named("line"),
                    .text = named("text"),
                    .muted = named("muted"),
                    .accent = named("accent"),
                    .accent_hover = named("accent_hover"),
                    .on_accent = named("on_accent"),
                    .danger = named("danger"),
                    .danger_text = named("danger_text"),
                    .warning = named("warning"),
                    .focus = named("focus")};
    for (std::size_t i = 0; i < palette.digits.size(); ++i) {
        palette.digits[i] = named("digit" + std::to_string(i + 1));
    }
    return palette;
}

// The rasteriser knows no CSS variables, so they are filled in first.
std::string coloured_atlas(std::string_view svg, const NamedColours& colours) {
    constexpr std::string_view opening = "var(--";
    std::string coloured;
    for (std::size_t at = 0; (at = svg.find(opening)) != std::string_view::npos;) {
        coloured += svg.substr(0, at);
        svg.remove_prefix(at + opening.size());
        const std::size_t end = svg.find(')');
        coloured += colours.at(std::string(svg.substr(0, end)));
        svg.remove_prefix(end + 1);
    }
    return coloured.append(svg);
}

}  // namespace

Theme load_theme(std::string_view name) {
    const std::string known(theme_names[text::find_name(theme_names, name).value_or(0)]);
    const auto colours = nlohmann::json::parse(assets::content("themes/" + known + "/palette.json"))
                             .get<NamedColours>();
    return {known, palette_of(colours),
            coloured_atlas(assets::content("themes/atlas.svg"), colours)};
}

}  // namespace sweeper::app
