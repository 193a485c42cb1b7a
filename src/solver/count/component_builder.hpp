#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/count/budget.hpp"
#include "solver/count/component.hpp"
#include "solver/count/route.hpp"

namespace sweeper::solver {

struct Cost {
    std::int64_t work = 0;
    std::int64_t memory = 0;

    bool fits(const Budget& budget) const { return work <= budget.work && memory <= budget.memory; }
};

// Builds a component box by box. A state is what each open number still needs; partial layouts
// with the same state have the same futures, so they are counted together and never listed.
class ComponentBuilder {
public:
    // Returns false, leaving the component unusable, if it does not fit the budget.
    bool build(const Knowledge& knowledge, std::span<const int> numbers, const Budget& budget,
               Component& component);

    // Of the last build, with the passes over its result.
    Cost cost() const { return cost_; }

private:
    // Four bits for each open number.
    using State = std::array<std::uint64_t, max_open_numbers / 16>;

    // What one box does to a state.
    struct Transition {
        struct Limit {
            int slot;
            int cells_left;
        };

        State opened{};    // the needs of the numbers that it opens
        State one_mine{};  // a 1 for each of its numbers
        std::array<Limit, 8> limits;
        int limit_count = 0;
    };

    Transition enter(const ConstraintGraph::Box& box);
    void add_layer(const ConstraintGraph::Box& box, Component& component);
    int find_or_add(const State& state);

    ConstraintGraph graph_;
    RoutePlanner planner_;
    std::vector<Transition::Limit> clues_;
    std::uint32_t taken_slots_ = 0;
    std::vector<State> states_;
    std::vector<State> next_states_;
    std::vector<int> table_;  // open addressing into next_states_; unused for small layers
    Cost cost_;
};

}  // namespace sweeper::solver
