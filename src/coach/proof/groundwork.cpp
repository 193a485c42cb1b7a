#include "coach/proof/groundwork.hpp"

#include <set>

namespace sweeper::coach {
namespace {

// All the mines, or all the safe cells, that single numbers give at once.
std::optional<Step> tell_single_numbers(const Facts& facts, const Cells& numbers, bool mine) {
    const auto alone = [&](int number) {
        return mine ? Comparison{.high = number} : Comparison{.low = number};
    };
    Step step{.reason = {{mine ? "hint.each_just_enough" : "hint.each_satisfied"}}};
    std::set<int> settled;
    for (const int number : numbers) {
        if (facts.excess(alone(number)) != 0) continue;
        const Cells cells = facts.settled_by(alone(number), mine);
        const std::size_t before = settled.size();
        settled.insert(cells.begin(), cells.end());
        if (settled.size() > before) step.circled.push_back(number);
    }
    if (step.circled.empty()) return std::nullopt;
    if (step.circled.size() == 1) return tell_comparison(facts, alone(step.circled[0]), mine);
    mark_known(step, facts, step.circled);
    conclude(step, {{settled.begin(), settled.end()}, mine});
    return step;
}

// Once single numbers have run out, the first deduction that is still open is a pair's.
std::optional<Step> tell_next_pair(const Facts& facts, const Derivation& derivation) {
    const auto is_open = [&](int cell) { return facts[cell] == Facts::Value::unknown; };
    for (const Deduction& next : derivation.deductions()) {
        if (std::any_of(next.cells.begin(), next.cells.end(), is_open))
            return tell_comparison(facts, next.numbers, next.kind == Deduction::Kind::mines);
    }
    return std::nullopt;
}

}  // namespace

std::vector<Step> tell_groundwork(Facts& facts, const Cells& numbers) {
    const Derivation derivation(facts, numbers);
    std::vector<Step> steps;
    while (true) {
        std::optional<Step> step = tell_single_numbers(facts, numbers, true);
        if (!step) step = tell_single_numbers(facts, numbers, false);
        if (!step) step = tell_next_pair(facts, derivation);
        if (!step) return steps;
        if (auto reduction = tell_reduction(facts, *step)) steps.push_back(std::move(*reduction));
        take_in(facts, *step);
        steps.push_back(std::move(*step));
    }
}

}  // namespace sweeper::coach
