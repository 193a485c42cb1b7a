#pragma once

#include <optional>

#include "solver/value/judge.hpp"

namespace sweeper::solver {

// In a position with far more numbers or safe cells than play leaves, the network hopes for too
// much. This plays such a one on many layouts, each as far as a position that the network knows.
// Gives nothing for a usual position, or if the budget allows too few layouts.
std::optional<double> value_by_play(const Knowledge& knowledge, Judge& judge, Budget budget);

}  // namespace sweeper::solver
