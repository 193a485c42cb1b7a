#pragma once

#include <array>

#include "solver/value/cells_by_kind.hpp"
#include "solver/value/information_gain.hpp"

namespace sweeper::solver {

constexpr int feature_count = 64;

// A position boiled down to figures of about unit size. Changing them calls for a new fit.
using Features = std::array<float, feature_count>;

// Needs an exact count.
Features features_of(const Knowledge& knowledge, const Counter& counter, const CellsByKind& kinds,
                     Gains& gains);

}  // namespace sweeper::solver
