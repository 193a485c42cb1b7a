#pragma once

#include <optional>

#include "base/progress.hpp"
#include "engine/layout.hpp"
#include "engine/random.hpp"
#include "engine/rules.hpp"

namespace sweeper::dealer {

// Each stall of a hard or an evil board costs a count of all of it.
constexpr int most_cells_with_stalls = 10'000;

// A layout with an opening at `first` that has exactly the rules' grade from there. Empty if there
// is no room for the opening, if none is found within the budget, or if the deal is cancelled.
std::optional<Layout> deal_graded(const Rules& rules, Point first, Random& random,
                                  Progress& progress);

// The grade nearest to the rules' that this seed does deal, the easier of two first.
std::optional<Difficulty> nearest_grade(const Rules& rules, Point first, Seed seed,
                                        Progress& progress);

}  // namespace sweeper::dealer
