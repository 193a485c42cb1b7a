#pragma once

#include <optional>
#include <span>

#include "engine/layout.hpp"
#include "engine/random.hpp"
#include "solver/count/budget.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::solver {

struct ForcedCell {
    int index;
    bool mine;
};

struct Sample {
    std::optional<Layout> layout;
    bool over_budget = false;  // why there is no layout; otherwise none fits
};

// Draws evenly from all layouts that fit the position and the forced cells. It has the mines alone,
// without the ground.
Sample sample_layout(const Position& position, std::span<const ForcedCell> forced, Random& random,
                     const Budget& budget = {});

}  // namespace sweeper::solver
