#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "solver/count/component_builder.hpp"

namespace sweeper::solver {

// Splits the numbers into independent components, and keeps recent ones so that a move pays only
// for those it touched. A kept component is charged like a new one, so it changes no result.
class Frontier {
public:
    // The knowledge must be deduced, at least from single numbers.
    void split(const Knowledge& knowledge, const Budget& budget);

    std::span<const Component* const> components() const { return components_; }
    // The numbers of the components that did not fit the budget.
    std::span<const int> uncounted_numbers() const { return uncounted_numbers_; }
    // Whether an unknown cell touches a number.
    bool contains(int site) const { return visits_[site] == visit_; }
    Cost cost() const { return cost_; }

private:
    struct Entry {
        std::vector<std::uint64_t> key;
        Component component;
        Cost cost;
    };

    void start_split(const Knowledge& knowledge);
    void gather(const Knowledge& knowledge, int first_number);
    const Component* find_or_build(const Knowledge& knowledge, std::span<const int> numbers,
                                   const Budget& budget);

    ComponentBuilder builder_;
    std::deque<Entry> entries_;  // those past `entries_used_` wait to lend their memory
    std::size_t entries_used_ = 0;
    std::int64_t entries_memory_ = 0;
    std::vector<const Entry*> recent_;  // by hash of the key; the newer of two wins
    std::vector<std::uint64_t> key_;
    Grid grid_;

    std::vector<std::uint32_t> visits_;
    std::uint32_t visit_ = 0;
    std::vector<int> gathered_;
    std::vector<std::span<const int>> large_components_;
    std::vector<const Component*> components_;
    std::vector<int> uncounted_numbers_;
    Cost cost_;
};

}  // namespace sweeper::solver
