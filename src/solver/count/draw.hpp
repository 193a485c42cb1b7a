#pragma once

#include <span>
#include <vector>

#include "engine/random.hpp"
#include "solver/count/scaled.hpp"

namespace sweeper::solver {

// Draws from [0, count) in proportion to weight_of(i). A zero weight is never drawn.
template <class WeightOf>
int draw_weighted(int count, Random& random, const WeightOf& weight_of) {
    Scaled total;
    for (int i = 0; i < count; ++i) total += weight_of(i);
    const Scaled target = total * Scaled(random.fraction());
    Scaled passed;
    int drawn = 0;
    for (int i = 0; i < count && !(target < passed); ++i) {
        const Scaled weight = weight_of(i);
        if (!weight.is_zero()) drawn = i;
        passed += weight;
    }
    return drawn;
}

// Appends `count` of the items, every choice being equally likely.
inline void draw_subset(std::span<const int> items, int count, Random& random,
                        std::vector<int>& drawn) {
    for (int left = static_cast<int>(items.size()); count > 0; --left) {
        if (random.below(left) >= count) continue;
        drawn.push_back(items[left - 1]);
        --count;
    }
}

}  // namespace sweeper::solver
