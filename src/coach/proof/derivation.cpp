#include "coach/proof/derivation.hpp"

#include <cstdlib>
#include <set>

namespace sweeper::coach {
namespace {

constexpr int highest_difficulty = 1 << 24;  // sums along a long chain must not overflow

int difficulty_of(Pattern pattern) {
    if (pattern <= Pattern::single_safe) return 10;
    if (pattern <= Pattern::one_two_two_one) return 30;
    return pattern == Pattern::overlap ? 38 : 34;
}

}  // namespace

Pattern pattern_of(const Facts& facts, Comparison numbers) {
    if (numbers.low == no_cell) return Pattern::single_mines;
    if (numbers.high == no_cell) return Pattern::single_safe;
    const Point high = facts.grid().point(numbers.high);
    const Point low = facts.grid().point(numbers.low);
    const bool side_by_side = facts.grid().kind == GridKind::hex
                                  ? facts.grid().touch(high, low)
                                  : facts.grid().squared_distance(high, low) == 1;
    const int need = facts.need(numbers.high);
    if (!side_by_side || facts.need(numbers.low) != 1 || need > 2) return Pattern::overlap;
    const bool plain = facts.shown(numbers.low) == 1 && facts.shown(numbers.high) == need;
    if (need == 1) return plain ? Pattern::one_one : Pattern::reduced_one_one;
    return plain ? Pattern::one_two : Pattern::reduced_one_two;
}

Derivation::Derivation(Facts start, const Cells& numbers)
    : facts_(std::move(start)), readable_(facts_.grid().cells()) {
    for (const int number : numbers) readable_[number] = true;
    for (const int number : numbers) examine(number);
    run();
}

bool Derivation::refutes(int cell, bool mine) {
    record({.kind = Deduction::Kind::supposition, .cells = {cell}}, mine);
    return run();
}

void Derivation::examine(int number) {
    if (!facts_.is_undecided(number)) {
        consider({.high = number});
        consider({.low = number});
        return;
    }
    const Grid grid = facts_.grid();
    const Point at = grid.point(number);
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            const int other = grid.index(grid.moved(at, {x, y}).value_or(at));
            if (other == number || !readable_[other] || !facts_.is_undecided(other)) continue;
            consider({number, other});
            consider({other, number});
        }
    }
}

void Derivation::consider(Comparison numbers) {
    const int excess = facts_.excess(numbers);
    if (excess < 0) return;
    if (excess > 0 && !numbers.is_pair()) {
        options_.push({0, Deduction::Kind::clash, numbers.high, numbers.low});
        return;
    }
    const int mines = facts_.count_around(numbers.high, Facts::Value::unknown, numbers.low);
    const int safe = facts_.count_around(numbers.low, Facts::Value::unknown, numbers.high);
    if (excess + mines + safe == 0) return;

    int difficulty = difficulty_of(pattern_of(facts_, numbers));
    std::set<int> sources;
    for (const int cell : facts_.premises_of(numbers)) {
        const std::optional<int> source = source_of(cell);
        if (source && sources.insert(*source).second) difficulty += deductions_[*source].difficulty;
    }
    difficulty = std::min(difficulty, highest_difficulty);
    const auto offer = [&](Deduction::Kind kind, int extra) {
        options_.push({difficulty + extra, kind, numbers.high, numbers.low});
    };
    if (excess > 0) return offer(Deduction::Kind::clash, 0);
    if (mines > 0) offer(Deduction::Kind::mines, 0);
    // Where a pair gives both, the mines are the easier half to see.
    if (safe > 0) offer(Deduction::Kind::safe, mines > 0 ? 1 : 0);
}

bool Derivation::still_holds(const Option& option) const {
    const Comparison numbers{option.high, option.low};
    if (numbers.is_pair() &&
        !(facts_.is_undecided(option.high) && facts_.is_undecided(option.low))) {
        return false;
    }
    const int excess = facts_.excess(numbers);
    return option.kind == Deduction::Kind::clash ? excess > 0 : excess == 0;
}

bool Derivation::run() {
    while (!options_.empty()) {
        const Option option = options_.top();
        options_.pop();
        if (!still_holds(option)) continue;
        const Comparison numbers{option.high, option.low};
        Deduction next{option.kind, numbers, option.difficulty, {}, facts_.premises_of(numbers)};
        if (option.kind == Deduction::Kind::clash) {
            deductions_.push_back(std::move(next));
            return true;
        }
        const bool mine = option.kind == Deduction::Kind::mines;
        next.cells = facts_.settled_by(numbers, mine);
        if (!next.cells.empty()) record(std::move(next), mine);
    }
    return false;
}

void Derivation::record(Deduction deduction, bool mine) {
    Cells touched;
    for (const int cell : deduction.cells) {
        facts_.settle(cell, mine);
        sources_[cell] = static_cast<int>(deductions_.size());
        append(touched, facts_.around(cell, Facts::Value::number));
    }
    deductions_.push_back(std::move(deduction));
    for (const int number : tidied(std::move(touched))) {
        if (readable_[number]) examine(number);
    }
}

std::optional<int> Derivation::source_of(int cell) const {
    const auto found = sources_.find(cell);
    return found == sources_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<int> Derivation::chain_to(std::vector<int> last) const {
    std::set<int> chain;
    while (!last.empty()) {
        const int index = last.back();
        last.pop_back();
        if (!chain.insert(index).second) continue;
        for (const int cell : deductions_[index].premises) {
            if (const std::optional<int> source = source_of(cell)) last.push_back(*source);
        }
    }
    return {chain.begin(), chain.end()};
}

Cells Derivation::numbers_behind(const Cells& cells) const {
    std::vector<int> last;
    for (const int cell : cells) {
        if (const std::optional<int> source = source_of(cell)) last.push_back(*source);
    }
    Cells numbers;
    for (const int index : chain_to(std::move(last))) {
        append(numbers, {deductions_[index].numbers.high, deductions_[index].numbers.low});
    }
    std::erase(numbers, no_cell);
    return tidied(std::move(numbers));
}

}  // namespace sweeper::coach
