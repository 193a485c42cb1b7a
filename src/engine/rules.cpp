#include "engine/rules.hpp"

namespace sweeper {

std::vector<RulesProblem> find_problems(const Rules& rules) {
    using Kind = RulesProblem::Kind;
    std::vector<RulesProblem> problems;
    const auto require = [&](Kind kind, int value, int highest) {
        if (value < 1 || value > highest) problems.push_back({kind, 1, highest});
    };

    require(Kind::width, rules.grid.width, max_side);
    require(Kind::height, rules.grid.height, max_side);
    if (problems.empty() && rules.grid.cells() == 1) problems.push_back({Kind::one_cell});
    // The range of the mine count means nothing until the size is right.
    if (problems.empty()) require(Kind::mines, rules.mines, rules.grid.cells() - 1);
    require(Kind::lives, rules.lives, max_lives);
    require(Kind::damage, rules.damage, max_damage);
    if (rules.mode == Mode::no_guess && rules.first_click != FirstClick::opening) {
        problems.push_back({Kind::needs_opening});
    }
    return problems;
}

std::optional<int> find_preset(const Rules& rules) {
    for (int i = 0; i < static_cast<int>(presets.size()); ++i) {
        if (presets[i].grid == rules.grid && presets[i].mines == rules.mines) return i;
    }
    return std::nullopt;
}

int mines_at_density(Grid grid, const Preset& preset) {
    const std::int64_t scaled = std::int64_t{grid.cells()} * preset.mines;
    const int preset_cells = preset.grid.cells();
    return std::max(1, static_cast<int>((2 * scaled + preset_cells) / (2 * preset_cells)));
}

}  // namespace sweeper
