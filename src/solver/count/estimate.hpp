#pragma once

#include <span>

#include "solver/count/frontier.hpp"

namespace sweeper::solver {

// Stands in for a count that went over budget. The mine total becomes a weight per mine, set so
// that the total is right on average, and uncounted components get belief propagation.
// Sets chances[site] on the frontier, to 0 or 1 only where proven, and returns the interior's.
double estimate_chances(const Knowledge& knowledge, const Frontier& frontier,
                        std::span<double> chances);

}  // namespace sweeper::solver
