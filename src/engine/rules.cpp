#include "engine/rules.hpp"

namespace sweeper {

namespace {

// Whatever has been typed for the sides.
int cells_in(const Rules& rules) {
    const auto side = [](int typed) { return std::clamp(typed, 1, max_side); };
    const Grid grid{side(rules.grid.width), side(rules.grid.height), rules.grid.kind};
    const bool shaped = std::min(grid.width, grid.height) >= shortest_shaped_side;
    return grid.cells() - (shaped ? count_holes(grid, rules.shape) : 0);
}

}  // namespace

std::span<const Preset> presets_of(GridKind kind) {
    const auto is_of_kind = [&](const Preset& preset) { return preset.grid.kind == kind; };
    const auto first = std::find_if(presets.begin(), presets.end(), is_of_kind);
    return {first, std::find_if_not(first, presets.end(), is_of_kind)};
}

const Rule& rule_named(std::string_view name) {
    return *std::find_if(rule_table.begin(), rule_table.end(),
                         [&](const Rule& rule) { return rule.name == name; });
}

std::span<const std::string_view> offered_choices(const Rule& rule) {
    return rule.name == "shape" ? rule.choices.first(static_cast<int>(Shape::drawn)) : rule.choices;
}

bool uses_later_rules(const Rules& rules) {
    return std::any_of(later_rules.begin(), later_rules.end(),
                       [&](const Rule& rule) { return !rule.is_default_in(rules); });
}

Message describe(const RulesProblem& problem) {
    if (problem.kind == RulesProblem::Kind::one_cell) return {"rules.one_cell"};
    if (problem.kind == RulesProblem::Kind::needs_opening) return {"rules.needs_opening"};
    if (problem.kind == RulesProblem::Kind::needs_no_guess) return {"rules.needs_no_guess"};
    if (problem.kind == RulesProblem::Kind::too_small_for_shape)
        return {"rules.too_small_for_shape", {{"lowest", problem.lowest}}};
    return {std::string("rules.range.").append(problem.rule),
            {{"lowest", problem.lowest}, {"highest", problem.highest}}};
}

int highest_in(const Rules& rules, const Rule& rule) {
    return rule.name == "mines" ? cells_in(rules) - 1 : rule.highest;
}

std::vector<RulesProblem> find_problems(const Rules& rules) {
    using Kind = RulesProblem::Kind;
    std::vector<RulesProblem> problems;
    if (rules.grid.width == 1 && rules.grid.height == 1 && !rules.grid.wraps())
        problems.push_back({Kind::one_cell, "width"});
    for (const Rule& rule : rule_table) {
        // The range of the mine count means nothing until the size is right.
        if (rule.kind != Rule::Kind::number || (rule.name == "mines" && !problems.empty()))
            continue;
        const bool is_side = rule.name == "width" || rule.name == "height";
        const int lowest = is_side ? rules.grid.neighbourhood().shortest_side : rule.lowest;
        const int highest = highest_in(rules, rule);
        if (rule.in(rules) < lowest || rule.in(rules) > highest) {
            problems.push_back(out_of_range(rule.name, lowest, highest));
        } else if (is_side && has_outline(rules.shape) && rule.in(rules) < shortest_shaped_side) {
            problems.push_back({Kind::too_small_for_shape, rule.name, shortest_shaped_side});
        }
    }
    if (rules.mode == Mode::no_guess && rules.first_click != FirstClick::opening)
        problems.push_back({Kind::needs_opening, "first_click"});
    if (rules.mode != Mode::no_guess && rules.difficulty != Difficulty::any)
        problems.push_back({Kind::needs_no_guess, "difficulty"});
    return problems;
}

const Preset* find_preset(const Rules& rules) {
    for (const Preset& preset : presets) {
        if (preset.grid == rules.grid && preset.mines == rules.mines && rules.shape == Shape::full)
            return &preset;
    }
    return nullptr;
}

int mines_at_density(const Rules& rules, const Preset& preset) {
    const std::int64_t scaled = std::int64_t{cells_in(rules)} * preset.mines;
    const int preset_cells = preset.grid.cells();
    return std::max(1, static_cast<int>((2 * scaled + preset_cells) / (2 * preset_cells)));
}

}  // namespace sweeper
