#pragma once

#include <array>
#include <string_view>

#include "play/ranked.hpp"

namespace sweeper::play {

// The ways to play between which a player switches. Each has rules of its own.
enum class Style : std::uint8_t { relaxed, classic, ranked };
constexpr std::array<std::string_view, 3> style_names{"relaxed", "classic", "ranked"};

// Classic has one life. Ranked leaves only the size and the mines to choose.
constexpr Rules in_style(Style style, Rules rules) {
    if (style == Style::ranked)
        return ranked_rules({"", {rules.grid.width, rules.grid.height}, rules.mines});
    if (style == Style::classic) rules.lives = rules.damage = 1;
    return rules;
}

inline std::span<const Preset> levels_of(Style style, GridKind kind) {
    return style == Style::ranked ? ranked_boards : presets_of(kind);
}

// Until the player chooses others.
constexpr Rules first_rules(Style style) {
    if (style == Style::relaxed) return {.mode = Mode::no_guess};
    const Preset& level = style == Style::ranked ? ranked_boards[0] : presets[0];
    return in_style(style,
                    {.grid = level.grid, .mines = level.mines, .first_click = FirstClick::safe});
}

}  // namespace sweeper::play
