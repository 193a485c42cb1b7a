#pragma once

#include <optional>

#include "solver/count/counter.hpp"

namespace sweeper::solver {

// Finds a cell that is either safe or part of a 50/50 that nothing can ever settle. Opening it at
// once loses no game that waiting would win, and its number may help elsewhere.
// Needs a weighed count of the knowledge, which it leaves as it was.
std::optional<int> find_forced_guess(Knowledge& knowledge, const Counter& counter);

}  // namespace sweeper::solver
