#include "solver/count/component.hpp"

#include <algorithm>
#include <array>

#include "solver/count/bits.hpp"
#include "solver/count/draw.hpp"

namespace sweeper::solver {
namespace {

// ways_in_box[cells][mines]
constexpr auto ways_in_box = [] {
    std::array<std::array<double, 9>, 9> table{};
    for (int n = 0; n <= 8; ++n) {
        table[n][0] = 1;
        for (int k = 1; k <= n; ++k) table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
    }
    return table;
}();

// A weight this far below the largest changes no digit of a result, but has to stay above zero.
constexpr double least_plain_weight = 0x1p-900;

int sums_of(const Component::Node& node) {
    return node.most - node.fewest + 1;
}

// Where the counts of `from` land among those of `to`.
int landing(const Component::Node& from, const Component::Node& to, int mines) {
    return to.first_sum + from.fewest + mines - to.fewest;
}

}  // namespace

void Component::sum_forward() {
    if (is_plain()) {
        sum_forward(plain_sums_);
    } else {
        sum_forward(scaled_sums_);
    }
}

template <class Number>
void Component::sum_forward(std::vector<Number>& sums) {
    const Node& last = nodes_.back();
    sums.assign(last.first_sum + sums_of(last), Number());
    sums[0] = Number(1);
    for (const Box& box : boxes_) {
        for (int at = box.first_edge; at < box.end_edge; ++at) {
            const Edge edge = edges_[at];
            const Node from = nodes_[edge.from];
            const Number ways(ways_in_box[box.size][edge.mines]);
            const Number* const source = &sums[from.first_sum];
            Number* const target = &sums[landing(from, nodes_[edge.to], edge.mines)];
            for (int i = 0; i < sums_of(from); ++i) target[i] += source[i] * ways;
        }
    }
    for (int i = 0; i < sums_of(last); ++i) ways_.emplace_back(sums[last.first_sum + i]);
}

void Component::weigh(std::span<const Scaled> weights, Scratch& scratch,
                      std::span<double> chances) const {
    const int last = nodes_.back().first_sum;
    if (!is_plain()) {
        scratch.scaled.assign(last, Scaled());
        scratch.scaled.insert(scratch.scaled.end(), weights.begin(), weights.end());
        sum_backward(scaled_sums_, scratch.scaled, chances);
        return;
    }
    Scaled largest;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (!ways_[i].is_zero()) largest = std::max(largest, weights[i]);
    }
    scratch.plain.assign(plain_sums_.size(), 0);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (weights[i].is_zero() || ways_[i].is_zero()) continue;
        scratch.plain[last + i] = std::max((weights[i] / largest).to_double(), least_plain_weight);
    }
    sum_backward(plain_sums_, scratch.plain, chances);
}

// `after` comes with the last node's weights and is filled with the weight of all ways to finish.
template <class Number>
void Component::sum_backward(const std::vector<Number>& before, std::vector<Number>& after,
                             std::span<double> chances) const {
    for (auto layer = std::ssize(boxes_) - 1; layer >= 0; --layer) {
        const Box& box = boxes_[layer];
        Number mined{};
        Number clear{};
        for (int at = box.first_edge; at < box.end_edge; ++at) {
            const Edge edge = edges_[at];
            const Node from = nodes_[edge.from];
            const Number ways(ways_in_box[box.size][edge.mines]);
            const Number* const source = &after[landing(from, nodes_[edge.to], edge.mines)];
            Number through{};
            for (int i = 0; i < sums_of(from); ++i) {
                const Number onward = source[i] * ways;
                after[from.first_sum + i] += onward;
                through += before[from.first_sum + i] * onward;
            }
            mined += through * Number(edge.mines);
            clear += through * Number(box.size - edge.mines);
        }
        const double chance = share(mined, clear);
        for (int i = 0; i < box.size; ++i) chances[sites_[box.first_site + i]] = chance;
    }
}

Scaled Component::ways_to(int node, int mines) const {
    const Node& reached = nodes_[node];
    if (mines < reached.fewest || mines > reached.most) return {};
    const int at = reached.first_sum + mines - reached.fewest;
    return is_plain() ? Scaled(plain_sums_[at]) : scaled_sums_[at];
}

void Component::draw(int mines, Random& random, std::vector<int>& mine_sites) const {
    int node = static_cast<int>(nodes_.size()) - 1;
    for (auto layer = std::ssize(boxes_) - 1; layer >= 0; --layer) {
        const Box& box = boxes_[layer];
        const Edge* const edges = &edges_[box.first_edge];
        const Edge taken = edges[draw_weighted(box.end_edge - box.first_edge, random, [&](int i) {
            if (edges[i].to != node) return Scaled();
            return ways_to(edges[i].from, mines - edges[i].mines) *
                   Scaled(ways_in_box[box.size][edges[i].mines]);
        })];
        draw_subset(sites().subspan(box.first_site, box.size), taken.mines, random, mine_sites);
        node = taken.from;
        mines -= taken.mines;
    }
}

std::vector<std::uint64_t> Component::list(int mines) const {
    std::vector<std::uint64_t> layouts;
    list_back(static_cast<int>(boxes_.size()) - 1, static_cast<int>(nodes_.size()) - 1, mines, 0,
              layouts);
    return layouts;
}

// Walking backwards, the forward counts rule out every dead end.
void Component::list_back(int layer, int node, int mines, std::uint64_t later_mines,
                          std::vector<std::uint64_t>& layouts) const {
    if (layer < 0) {
        layouts.push_back(later_mines);
        return;
    }
    const Box& box = boxes_[layer];
    for (int at = box.first_edge; at < box.end_edge; ++at) {
        const Edge edge = edges_[at];
        if (edge.to != node || ways_to(edge.from, mines - edge.mines).is_zero()) continue;
        for_each_subset(box.first_site, box.first_site + box.size, edge.mines, later_mines,
                        [&](std::uint64_t with_box) {
                            list_back(layer - 1, edge.from, mines - edge.mines, with_box, layouts);
                        });
    }
}

}  // namespace sweeper::solver
