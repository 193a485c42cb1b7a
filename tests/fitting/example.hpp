#pragma once

#include <vector>

#include "solver/value/network.hpp"

namespace sweeper::fitting {

struct Example {
    solver::Sight sight;
    float win_chance;
    float weight;  // less where luck has a part in the chance
};

// Positions that rival moves lead to, or a position by itself. An error that all of them share
// changes no choice of move, so it counts for less.
using Siblings = std::vector<Example>;

}  // namespace sweeper::fitting
