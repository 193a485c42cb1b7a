#include "solver/count/route.hpp"

#include <algorithm>
#include <limits>

namespace sweeper::solver {
namespace {

constexpr double no_route = std::numeric_limits<double>::infinity();
constexpr int max_walks = 48;
// Another walk is worth it while the best one so far promises this many states per box and walk.
constexpr double states_worth_a_walk = 40;
constexpr std::int64_t max_planning_work = 20'000'000;
constexpr int work_per_trial = 40;

}  // namespace

const std::vector<int>& RoutePlanner::plan(const ConstraintGraph& graph) {
    const auto clues = static_cast<std::int64_t>(graph.clues().size());
    const auto boxes = static_cast<double>(graph.boxes().size());
    double best_cost = no_route;
    best_.clear();
    work_ = 0;
    for (int walks = 0; walks < max_walks && work_ < max_planning_work; ++walks) {
        if (best_cost < states_worth_a_walk * boxes * walks) break;
        // The clue found last lies at an end of the graph; later starts are spread by golden ratio.
        const std::int64_t skipped = (walks / 2 * clues * 618 / 1000) % clues;
        const int first = static_cast<int>(clues - 1 - skipped);
        const double cost = walk(graph, first, walks % 2 == 1, best_cost);
        if (cost < best_cost) {
            best_cost = cost;
            best_.swap(order_);
        }
    }
    return best_;
}

// Greedily closes the open number that leaves the fewest open. Returns a bound on the states met.
double RoutePlanner::walk(const ConstraintGraph& graph, int first_clue, bool prefer_newest,
                          double cost_limit) {
    order_.clear();
    open_.clear();
    clues_.clear();
    most_open_ = 0;
    for (const ConstraintGraph::Clue& clue : graph.clues()) clues_.push_back({clue.cells, 0});
    placed_.assign(graph.boxes().size(), 0);
    work_ += static_cast<std::int64_t>(placed_.size());

    double cost = 0;
    for (int next = first_clue;;) {
        place_boxes_of(graph, next);
        cost += states_bound(graph);
        if (most_open_ > max_open_numbers || cost >= cost_limit) return no_route;
        if (open_.empty()) return cost;
        next = open_.front();
        if (open_.size() == 1) continue;
        int least = std::numeric_limits<int>::max();
        for (const int clue : open_) {
            const int growth = growth_if_closed(graph, clue);
            if (growth < least || (prefer_newest && growth == least)) {
                least = growth;
                next = clue;
            }
        }
        work_ += work_per_trial * static_cast<std::int64_t>(open_.size());
    }
}

int RoutePlanner::growth_if_closed(const ConstraintGraph& graph, int clue) {
    touched_.clear();
    for (const int box : graph.clues()[clue].boxes) {
        if (placed_[box] != 0) continue;
        for (const int other : graph.boxes()[box].clues) {
            if (clues_[other].cells_in_trial == 0) touched_.push_back(other);
            clues_[other].cells_in_trial += graph.boxes()[box].sites.size();
        }
    }
    int growth = 0;
    for (const int other : touched_) {
        ClueState& state = clues_[other];
        growth += static_cast<int>(state.cells_left == graph.clues()[other].cells);
        growth -= static_cast<int>(state.cells_left == state.cells_in_trial);
        state.cells_in_trial = 0;
    }
    return growth;
}

void RoutePlanner::place_boxes_of(const ConstraintGraph& graph, int clue) {
    for (const int box : graph.clues()[clue].boxes) {
        if (placed_[box] != 0) continue;
        placed_[box] = 1;
        order_.push_back(box);
        for (const int other : graph.boxes()[box].clues) {
            if (clues_[other].cells_left == graph.clues()[other].cells) open_.push_back(other);
            clues_[other].cells_left -= graph.boxes()[box].sites.size();
        }
        most_open_ = std::max(most_open_, open_.size());
        std::erase_if(open_, [&](int other) { return clues_[other].cells_left == 0; });
    }
}

double RoutePlanner::states_bound(const ConstraintGraph& graph) const {
    double states = 1;
    for (const int open : open_) {
        const ConstraintGraph::Clue& clue = graph.clues()[open];
        const int left = clues_[open].cells_left;
        states *= 1 + std::min({clue.need, clue.cells - clue.need, left, clue.cells - left});
    }
    return states;
}

}  // namespace sweeper::solver
