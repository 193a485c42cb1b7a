#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/random.hpp"
#include "solver/count/scaled.hpp"

namespace sweeper::solver {

// Every way to lay mines in one ConstraintGraph, in layers. Layer i holds the states after i boxes,
// an edge puts some mines in the next box, and each path from first node to last fits the numbers.
class Component {
public:
    struct Node {
        int fewest;  // mines laid on the way here
        int most;
        int first_sum;  // where its counts start, one for each number of mines
    };

    struct Edge {
        int from;
        int to;
        int mines;
    };

    struct Box {
        int first_site;
        int size;
        int first_edge;
        int end_edge;
    };

    // Working memory for weigh().
    struct Scratch {
        std::vector<double> plain;
        std::vector<Scaled> scaled;
    };

    std::span<const int> sites() const { return sites_; }
    std::span<const Box> boxes() const { return boxes_; }

    // The number of layouts with fewest(), fewest() + 1, ... mines. Empty if there are none.
    std::span<const Scaled> ways() const { return ways_; }
    int fewest() const { return nodes_.back().fewest; }

    // Sets chances[site] for its cells, when a layout with fewest() + i mines counts weights[i]
    // times. Some layout must count.
    void weigh(std::span<const Scaled> weights, Scratch& scratch, std::span<double> chances) const;

    // Appends the mines of a layout drawn evenly from those with so many.
    void draw(int mines, Random& random, std::vector<int>& mine_sites) const;

    // Every layout with so many mines, bit i standing for sites()[i]. For up to 64 cells.
    std::vector<std::uint64_t> list(int mines) const;

private:
    friend class ComponentBuilder;

    // Up to here counts, and counts times weights, stay far inside a double's range.
    static constexpr std::size_t max_plain_cells = 400;

    bool is_plain() const { return sites_.size() <= max_plain_cells; }
    void sum_forward();
    template <class Number>
    void sum_forward(std::vector<Number>& sums);
    template <class Number>
    void sum_backward(const std::vector<Number>& before, std::vector<Number>& after,
                      std::span<double> chances) const;
    Scaled ways_to(int node, int mines) const;
    void list_back(int layer, int node, int mines, std::uint64_t later_mines,
                   std::vector<std::uint64_t>& layouts) const;

    std::vector<int> sites_;
    std::vector<Box> boxes_;
    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::vector<double> plain_sums_;
    std::vector<Scaled> scaled_sums_;
    std::vector<Scaled> ways_;
};

}  // namespace sweeper::solver
