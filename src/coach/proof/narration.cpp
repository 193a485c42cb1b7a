#include "coach/proof/narration.hpp"

#include <utility>

namespace sweeper::coach {
namespace {

using Value = Facts::Value;

Message say_single(const Facts& facts, int number, bool mine) {
    const int shown = facts.shown(number);
    const int need = facts.need(number);
    if (!mine) return {shown == 0 ? "hint.zero" : "hint.satisfied", {{"count", shown}}};
    if (need != shown) return {"hint.just_enough_left", {{"number", shown}, {"count", need}}};
    const bool narrowed = facts.count_around(number, Value::safe) > 0;
    return {narrowed ? "hint.just_enough_besides" : "hint.just_enough", {{"count", shown}}};
}

// The number whose cells get settled is boxed, and the one that limits it is circled.
Step mark_pair(const Facts& facts, int circled, int boxed) {
    Step step{.circled = {circled}, .boxed = {boxed}};
    step.dashed = facts.around(circled, Value::unknown);
    std::erase_if(step.dashed, [&](int cell) { return !facts.touch(cell, boxed); });
    mark_known(step, facts, {circled, boxed});
    return step;
}

Step tell_pair(const Facts& facts, Comparison numbers, bool mine) {
    const int circled = mine ? numbers.low : numbers.high;
    const int boxed = mine ? numbers.high : numbers.low;
    Step step = mark_pair(facts, circled, boxed);
    const int own = facts.count_around(numbers.high, Value::unknown, numbers.low);
    const auto say = [&](const char* key, int count) {
        step.reason.push_back({key,
                               {{"circled", facts.shown(circled)},
                                {"boxed", facts.shown(boxed)},
                                {"need", facts.need(numbers.high)},
                                {"count", count}}});
    };
    const int shared = facts.need(numbers.low);
    if (mine) {
        say("hint.at_most", shared);
        say(facts.excess(numbers) > 0 ? "hint.no_room_outside" : "hint.rest_outside", own);
    } else if (own == 0) {
        say("hint.all_inside", shared);
    } else {
        say("hint.little_room_outside", own);
        say("hint.at_least", shared);
    }
    return step;
}

Step tell_clash(const Facts& facts, Comparison numbers) {
    if (numbers.is_pair()) return tell_pair(facts, numbers, true);
    const int number = std::max(numbers.high, numbers.low);
    const int mines = facts.count_around(number, Value::mine);
    const int room = mines + facts.count_around(number, Value::unknown);
    const bool crowded = numbers.high == no_cell;
    Step step{.reason = {{crowded ? "hint.too_many" : "hint.too_few",
                          {{"number", facts.shown(number)}, {"count", crowded ? mines : room}}}},
              .circled = {number}};
    mark_known(step, facts, {number});
    return step;
}

Step tell_supposition(const Claim& claim) {
    Step step{.reason = {{"hint.try_opposite"}},
              .conclusion = {claim.mine ? "hint.suppose_safe" : "hint.suppose_mine"},
              .supposed = true};
    (claim.mine ? step.safe : step.mines) = claim.cells;
    return step;
}

// The deductions that hold anyway come first, then the supposition and what hangs on it.
std::vector<int> in_telling_order(const Derivation& derivation, std::vector<int> chain) {
    std::stable_partition(chain.begin(), chain.end(), [&](int index) {
        const std::vector<int> behind = derivation.chain_to({index});
        return std::none_of(behind.begin(), behind.end(), [&](int earlier) {
            return derivation.deductions()[earlier].kind == Deduction::Kind::supposition;
        });
    });
    return chain;
}

// Takes all that hangs on the supposition out of the marks that stand for what is proven.
void set_suppositions_apart(std::vector<Step>& steps) {
    Cells safe;
    Cells mines;
    for (Step& step : steps) {
        if (!step.supposed) continue;
        std::erase_if(step.known_safe, [&](int cell) { return contains(safe, cell); });
        std::erase_if(step.known_mines, [&](int cell) { return contains(mines, cell); });
        step.supposed_safe = tidied(safe);
        step.supposed_mines = tidied(mines);
        step.would_be_safe = std::exchange(step.safe, {});
        step.would_be_mines = std::exchange(step.mines, {});
        append(safe, step.would_be_safe);
        append(mines, step.would_be_mines);
    }
}

}  // namespace

void mark_known(Step& step, const Facts& facts, const Cells& numbers) {
    for (const int number : numbers) {
        append(step.known_mines, facts.around(number, Value::mine));
        append(step.known_safe, facts.around(number, Value::safe));
    }
    std::erase_if(step.known_mines, [&](int cell) { return !facts.position().is_covered(cell); });
    step.known_mines = tidied(step.known_mines);
    step.known_safe = tidied(step.known_safe);
}

std::optional<Step> tell_reduction(const Facts& facts, const Step& pair) {
    if (pair.boxed.empty()) return std::nullopt;
    const int circled = pair.circled.front();
    const int boxed = pair.boxed.front();
    const char* words = facts.need(circled) == facts.shown(circled) ? "hint.read_boxed_as"
                        : facts.need(boxed) == facts.shown(boxed)   ? "hint.read_circled_as"
                                                                    : "hint.read_as";
    Step step{
        .conclusion = {words, {{"circled", facts.need(circled)}, {"boxed", facts.need(boxed)}}},
        .circled = pair.circled,
        .boxed = pair.boxed,
        .known_mines = pair.known_mines,
        .known_safe = pair.known_safe,
        .supposed = pair.supposed};
    for (const int number : {circled, boxed}) {
        const int known = facts.shown(number) - facts.need(number);
        if (known == 0) continue;
        step.reason.push_back(
            {number == circled ? "hint.circled_reduced" : "hint.boxed_reduced",
             {{"number", facts.shown(number)}, {"count", known}, {"need", facts.need(number)}}});
    }
    return step.reason.empty() ? std::nullopt : std::optional(step);
}

void conclude(Step& step, const Claim& claim) {
    (claim.mine ? step.mines : step.safe) = claim.cells;
    const char* certain = claim.mine ? "hint.so_mines" : "hint.so_safe";
    const char* supposed = claim.mine ? "hint.then_mines" : "hint.then_safe";
    step.conclusion = {step.supposed ? supposed : certain, {{"count", claim.cells.size()}}};
}

void take_in(Facts& facts, const Step& step) {
    for (const int cell : step.safe) facts.settle(cell, false);
    for (const int cell : step.mines) facts.settle(cell, true);
}

Step tell_comparison(const Facts& facts, Comparison numbers, bool mine) {
    Step step;
    if (numbers.is_pair()) {
        step = tell_pair(facts, numbers, mine);
    } else {
        const int number = std::max(numbers.high, numbers.low);
        step = {.reason = {say_single(facts, number, mine)}, .circled = {number}};
        mark_known(step, facts, {number});
    }
    conclude(step, {facts.settled_by(numbers, mine), mine});
    return step;
}

Explanation tell_chain(Facts facts, const Derivation& derivation, const std::vector<int>& chain,
                       const Claim& claim) {
    const bool refuted = derivation.deductions()[chain.back()].kind == Deduction::Kind::clash;
    Explanation told{.pattern = Pattern::single_mines};
    int pairs = 0;
    bool supposed = false;
    for (const int index : refuted ? in_telling_order(derivation, chain) : chain) {
        const Deduction& deduction = derivation.deductions()[index];
        Step step;
        if (deduction.kind == Deduction::Kind::supposition) {
            supposed = true;
            step = tell_supposition(claim);
        } else if (deduction.kind == Deduction::Kind::clash) {
            step = tell_clash(facts, deduction.numbers);
            step.supposed = true;
            step.conclusion = {"hint.impossible"};
        } else {
            const bool mine = deduction.kind == Deduction::Kind::mines;
            told.pattern = std::max(told.pattern, pattern_of(facts, deduction.numbers));
            pairs += deduction.numbers.is_pair() ? 1 : 0;
            step = tell_comparison(facts, deduction.numbers, mine);
            step.supposed = supposed;
            conclude(step, {mine ? step.mines : step.safe, mine});
        }
        if (auto reduction = tell_reduction(facts, step))
            told.steps.push_back(std::move(*reduction));
        take_in(facts, step);
        told.steps.push_back(std::move(step));
    }
    if (refuted) {
        set_suppositions_apart(told.steps);
        told.steps.push_back({.reason = {{claim.mine ? "hint.safe_fails" : "hint.mine_fails"}}});
        conclude(told.steps.back(), claim);
    }
    if (refuted || pairs > 1) told.pattern = Pattern::chain;
    return told;
}

Explanation tell_cases(const Facts& facts, const Cells& numbers, const Claim& claim) {
    Step step{.reason = {{claim.mine ? "hint.cases_mine" : "hint.cases_safe"}}};
    for (const int number : numbers) {
        const Cells open = facts.around(number, Value::unknown);
        if (!open.empty()) step.circled.push_back(number);
        append(step.dashed, open);
    }
    step.dashed = tidied(step.dashed);
    std::erase_if(step.dashed, [&](int cell) { return contains(claim.cells, cell); });
    mark_known(step, facts, step.circled);
    conclude(step, claim);
    return {Pattern::chain, {step}};
}

}  // namespace sweeper::coach
