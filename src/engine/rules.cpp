#include "engine/rules.hpp"

namespace sweeper {

Message describe(const RulesProblem& problem) {
    if (problem.kind == RulesProblem::Kind::one_cell) return {"rules.one_cell"};
    if (problem.kind == RulesProblem::Kind::needs_opening) return {"rules.needs_opening"};
    return {std::string("rules.range.").append(problem.rule),
            {{"lowest", problem.lowest}, {"highest", problem.highest}}};
}

int highest_in(const Rules& rules, const Rule& rule) {
    if (rule.name != "mines") return rule.highest;
    const auto side = [](int typed) { return std::clamp(typed, 1, max_side); };
    return side(rules.grid.width) * side(rules.grid.height) - 1;
}

std::vector<RulesProblem> find_problems(const Rules& rules) {
    std::vector<RulesProblem> problems;
    if (rules.grid == Grid{1, 1}) problems.push_back({RulesProblem::Kind::one_cell, "width"});
    for (const Rule& rule : rule_table) {
        // The range of the mine count means nothing until the size is right.
        if (rule.kind != Rule::Kind::number || (rule.name == "mines" && !problems.empty()))
            continue;
        const int highest = highest_in(rules, rule);
        if (rule.in(rules) < 1 || rule.in(rules) > highest) {
            problems.push_back(out_of_range(rule.name, 1, highest));
        }
    }
    if (rules.mode == Mode::no_guess && rules.first_click != FirstClick::opening) {
        problems.push_back({RulesProblem::Kind::needs_opening, "first_click"});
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
