#include "session/rule_changes.hpp"

namespace sweeper::session {

Rules with_choice(Rules rules, const Rule& rule, int value) {
    const Preset* level = find_preset(rules);
    rule.set(rules, value);
    if (rule.name == "grid" && level != nullptr) {
        const std::span<const Preset> levels = presets_of(rules.grid.kind);
        const auto same = std::find_if(levels.begin(), levels.end() - 1, [&](const Preset& each) {
            return each.name == level->name;
        });
        rules.grid = same->grid;
        rules.mines = same->mines;
    }
    if (rule.name == "difficulty" && rules.difficulty != Difficulty::any)
        rules.mode = Mode::no_guess;
    if (rules.mode == Mode::no_guess && rules.first_click != FirstClick::opening) {
        if (rule.name == "first_click") {
            rules.mode = Mode::classic;
        } else {
            rules.first_click = FirstClick::opening;
        }
    }
    if (rules.mode != Mode::no_guess) rules.difficulty = Difficulty::any;
    return rules;
}

Rules on_level(Rules rules, const Preset& level) {
    rules.grid = level.grid;
    rules.mines = level.mines;
    rules.shape = Shape::full;
    rules.silent = 0;
    if (level.name == "beginner") rules.difficulty = std::min(rules.difficulty, Difficulty::hard);
    return rules;
}

Rules with_grade(Rules rules, play::Style style, Difficulty grade) {
    if (style == play::Style::classic && grade == Difficulty::any && rules.difficulty != grade) {
        rules.mode = first_rules(style).mode;
        rules.first_click = first_rules(style).first_click;
    }
    return with_choice(rules, rule_named("difficulty"), static_cast<int>(grade));
}

std::optional<Rules> step_up_from(const Rules& rules, play::Style style) {
    const std::span<const Preset> levels = levels_of(style, rules.grid.kind);
    const auto level = std::find_if(levels.begin(), levels.end(), [&](const Preset& each) {
        return on_level(rules, each) == rules;
    });
    if (level == levels.end()) return std::nullopt;
    if (level + 1 != levels.end()) return on_level(rules, level[1]);
    if (style == play::Style::ranked || rules.difficulty == Difficulty::evil) return std::nullopt;
    return with_grade(rules, style,
                      rules.difficulty == Difficulty::hard ? Difficulty::evil : Difficulty::hard);
}

Rules dealable(Rules rules) {
    if (rules.shape == Shape::drawn) rules.shape = Shape::full;
    return rules;
}

Rules with_fewer_mines(Rules rules) {
    const int cells = highest_in(rules, rule_named("mines")) + 1;
    rules.mines = std::max(1, std::min(rules.mines * 3 / 4, cells / 4));
    return rules;
}

}  // namespace sweeper::session
