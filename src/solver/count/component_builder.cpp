#include "solver/count/component_builder.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace sweeper::solver {
namespace {

constexpr std::size_t max_states_without_table = 6;
constexpr int work_per_edge = 24;
constexpr int work_per_plain_sum = 1;
constexpr int work_per_scaled_sum = 8;

}  // namespace

bool ComponentBuilder::build(const Knowledge& knowledge, std::span<const int> numbers,
                             const Budget& budget, Component& component) {
    graph_.build(knowledge, numbers);
    const std::vector<int>& route = planner_.plan(graph_);
    cost_ = {.work = planner_.work()};
    if (route.empty()) return false;

    component.sites_.clear();
    component.boxes_.clear();
    component.edges_.clear();
    component.ways_.clear();
    component.nodes_.assign(1, {0, 0, 0});
    for (const int box : route) {
        for (const int site : graph_.boxes()[box].sites) component.sites_.push_back(site);
    }
    clues_.clear();
    for (const ConstraintGraph::Clue& clue : graph_.clues()) clues_.push_back({-1, clue.cells});
    taken_slots_ = 0;
    states_.assign(1, State{});

    for (const int box : route) {
        add_layer(graph_.boxes()[box], component);
        if (!cost_.fits(budget) || budget.cancelled()) return false;
        if (states_.empty()) return true;
    }
    component.sum_forward();
    return true;
}

ComponentBuilder::Transition ComponentBuilder::enter(const ConstraintGraph::Box& box) {
    Transition transition;
    std::uint32_t closed_slots = 0;
    for (const int clue : box.clues) {
        Transition::Limit& limit = clues_[clue];
        std::uint64_t need = 0;
        if (limit.slot < 0) {
            limit.slot = std::countr_one(taken_slots_);
            taken_slots_ |= 1U << limit.slot;
            need = graph_.clues()[clue].need;
        }
        const std::uint64_t one = 1ULL << (limit.slot % 16 * 4);
        transition.opened[limit.slot / 16] += need * one;
        transition.one_mine[limit.slot / 16] += one;
        limit.cells_left -= box.sites.size();
        if (limit.cells_left == 0) closed_slots |= 1U << limit.slot;
        transition.limits[transition.limit_count++] = limit;
    }
    taken_slots_ &= ~closed_slots;
    return transition;
}

void ComponentBuilder::add_layer(const ConstraintGraph::Box& box, Component& component) {
    const Transition transition = enter(box);
    const int size = box.sites.size();
    auto& nodes = component.nodes_;
    auto& edges = component.edges_;
    const auto first_edge = static_cast<int>(edges.size());
    const auto first_new = static_cast<int>(nodes.size());
    const int first_old = first_new - static_cast<int>(states_.size());
    next_states_.clear();
    table_.clear();
    if (states_.size() > max_states_without_table) {
        table_.assign(std::bit_ceil(states_.size() * (size + 2)), -1);
    }

    std::int64_t products = 0;
    for (int from = first_old; from < first_new; ++from) {
        const State& old = states_[from - first_old];
        const State state{old[0] + transition.opened[0], old[1] + transition.opened[1]};
        int fewest = 0;
        int most = size;
        for (int i = 0; i < transition.limit_count; ++i) {
            const auto [slot, cells_left] = transition.limits[i];
            const auto need = static_cast<int>(state[slot >> 4] >> ((slot & 15) * 4)) & 15;
            fewest = std::max(fewest, need - cells_left);
            most = std::min(most, need);
        }
        const Component::Node source = nodes[from];
        for (int mines = fewest; mines <= most; ++mines) {
            const int to = first_new + find_or_add({state[0] - mines * transition.one_mine[0],
                                                    state[1] - mines * transition.one_mine[1]});
            if (to == std::ssize(nodes)) nodes.push_back({std::numeric_limits<int>::max(), 0, 0});
            nodes[to].fewest = std::min(nodes[to].fewest, source.fewest + mines);
            nodes[to].most = std::max(nodes[to].most, source.most + mines);
            edges.push_back({from, to, mines});
            products += source.most - source.fewest + 1;
        }
    }
    states_.swap(next_states_);

    // A layer that overflows first_sum is over the memory budget, and is never summed.
    std::int64_t sums = nodes[first_new - 1].first_sum;
    for (int node = first_new - 1; node < std::ssize(nodes); ++node) {
        nodes[node].first_sum = static_cast<int>(sums);
        sums += nodes[node].most - nodes[node].fewest + 1;
    }
    auto& boxes = component.boxes_;
    const int first_site = boxes.empty() ? 0 : boxes.back().first_site + boxes.back().size;
    boxes.push_back({first_site, size, first_edge, static_cast<int>(edges.size())});

    const bool plain = component.is_plain();
    cost_.work += (std::ssize(edges) - first_edge) * work_per_edge +
                  3 * products * (plain ? work_per_plain_sum : work_per_scaled_sum);
    cost_.memory = static_cast<std::int64_t>(2 * sums * (plain ? sizeof(double) : sizeof(Scaled)) +
                                             edges.size() * sizeof(Component::Edge) +
                                             nodes.size() * sizeof(Component::Node));
}

int ComponentBuilder::find_or_add(const State& state) {
    const auto count = static_cast<int>(next_states_.size());
    const auto is_at = [&](int i) {
        return next_states_[i][0] == state[0] && next_states_[i][1] == state[1];
    };
    if (table_.empty()) {
        for (int i = 0; i < count; ++i) {
            if (is_at(i)) return i;
        }
    } else {
        const std::uint64_t hash = (state[0] + state[1] * 0xBF58476D1CE4E5B9) * 0x9E3779B97F4A7C15;
        auto at = static_cast<std::size_t>(hash >> (64 - std::countr_zero(table_.size())));
        for (; table_[at] >= 0; at = (at + 1) & (table_.size() - 1)) {
            if (is_at(table_[at])) return table_[at];
        }
        table_[at] = count;
    }
    next_states_.push_back(state);
    return count;
}

}  // namespace sweeper::solver
