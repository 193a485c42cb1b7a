#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/count/component.hpp"

namespace sweeper::solver {

// How the mine total divides among the components and the interior, the unknown cells that touch
// no number. Components are multiplied pairwise up a tree, and weights are handed back down it.
class MineSplit {
public:
    // The budget's steps that count() and hand_down() would take.
    static std::int64_t work_for(std::span<const Component* const> components);

    // Returns the number of layouts of the whole board. Each component must have one.
    Scaled count(std::span<const Component* const> components, int interior_cells, int mines);

    // The rest need a count above zero.
    double interior_chance() const;
    void hand_down();
    // In how many ways the rest of the board completes each of the component's ways().
    std::span<const Scaled> weights(int component) const;
    // The mines of each component in a layout drawn evenly.
    std::vector<int> draw(Random& random) const;

private:
    struct Product {
        int first;  // into ways_ and weights_
        int size;
        int left = -1;
        int right = -1;
    };

    int multiply(int left, int right);
    void weigh_interior();
    Scaled factorial(int n);

    std::vector<Product> products_;  // the components, then pairs; the root is last
    std::vector<int> unpaired_;
    std::vector<int> fewest_;
    std::vector<Scaled> ways_;
    std::vector<Scaled> weights_;
    std::vector<Scaled> factorials_{Scaled(1)};  // of every eighth number
    int interior_cells_ = 0;
    int spare_mines_ = 0;  // those left when each component has its fewest
};

}  // namespace sweeper::solver
