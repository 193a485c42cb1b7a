#include "session/rule_changes.hpp"

namespace sweeper::session {

Rules with_choice(Rules rules, const Rule& rule, int value) {
    rule.set(rules, value);
    if (rules.mode != Mode::no_guess || rules.first_click == FirstClick::opening) return rules;
    if (rule.name == "mode") {
        rules.first_click = FirstClick::opening;
    } else {
        rules.mode = Mode::classic;
    }
    return rules;
}

Rules with_fewer_mines(Rules rules) {
    rules.mines = std::max(1, std::min(rules.mines * 3 / 4, rules.grid.cells() / 4));
    return rules;
}

}  // namespace sweeper::session
