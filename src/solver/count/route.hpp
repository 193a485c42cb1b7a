#pragma once

#include <cstdint>
#include <vector>

#include "solver/count/constraint_graph.hpp"

namespace sweeper::solver {

// A number is open while some of its boxes are counted and some are not.
constexpr int max_open_numbers = 32;

// Finds an order of a graph's boxes that keeps few numbers open, since the cost of counting grows
// exponentially with them.
class RoutePlanner {
public:
    // Empty if every order tried has more than max_open_numbers open at once.
    const std::vector<int>& plan(const ConstraintGraph& graph);

    // What the last plan cost, in the budget's steps.
    std::int64_t work() const { return work_; }

private:
    struct ClueState {
        int cells_left;
        int cells_in_trial;
    };

    double walk(const ConstraintGraph& graph, int first_clue, bool prefer_newest,
                double cost_limit);
    int growth_if_closed(const ConstraintGraph& graph, int clue);
    void place_boxes_of(const ConstraintGraph& graph, int clue);
    double states_bound(const ConstraintGraph& graph) const;

    std::vector<int> best_;
    std::vector<int> order_;
    std::vector<int> open_;
    std::vector<int> touched_;
    std::vector<ClueState> clues_;
    std::vector<char> placed_;
    std::size_t most_open_ = 0;
    std::int64_t work_ = 0;
};

}  // namespace sweeper::solver
