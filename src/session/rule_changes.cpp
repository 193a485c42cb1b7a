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
