#pragma once

#include <functional>
#include <optional>
#include <queue>
#include <tuple>
#include <unordered_map>

#include "coach/proof/facts.hpp"
#include "coach/proof/pattern.hpp"

namespace sweeper::coach {

// One step of reasoning.
struct Deduction {
    enum class Kind : std::uint8_t { safe, mines, supposition, clash };

    Kind kind = Kind::safe;
    Comparison numbers;
    int difficulty = 0;  // to follow it and all that it rests on
    Cells cells;         // those that it settled
    Cells premises;
};

// What a comparison is called, given the facts before it.
Pattern pattern_of(const Facts& facts, Comparison numbers);

// Reasons as a person does, from one number or two, always taking the easiest step next.
class Derivation {
public:
    // Only `numbers` are read.
    Derivation(Facts start, const Cells& numbers);

    // Goes on from a cell's being a mine, or safe. Returns whether that ends in a clash, which is
    // then the last deduction.
    bool refutes(int cell, bool mine);

    const Facts& facts() const { return facts_; }
    const std::vector<Deduction>& deductions() const { return deductions_; }
    // The index of the deduction that settled a cell.
    std::optional<int> source_of(int cell) const;
    // The deductions on which those in `last` rest, and themselves, in order.
    std::vector<int> chain_to(std::vector<int> last) const;
    // The numbers read on the way to these cells.
    Cells numbers_behind(const Cells& cells) const;

private:
    struct Option {
        int difficulty;
        Deduction::Kind kind;
        int high;
        int low;

        bool operator>(const Option& other) const {
            return std::tie(difficulty, kind, high, low) >
                   std::tie(other.difficulty, other.kind, other.high, other.low);
        }
    };

    bool run();
    void examine(int number);
    void consider(Comparison numbers);
    bool still_holds(const Option& option) const;
    void record(Deduction deduction, bool mine);

    Facts facts_;
    std::vector<bool> readable_;
    std::vector<Deduction> deductions_;
    std::unordered_map<int, int> sources_;
    std::priority_queue<Option, std::vector<Option>, std::greater<>> options_;
};

}  // namespace sweeper::coach
