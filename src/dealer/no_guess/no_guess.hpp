#pragma once

#include <optional>

#include "base/progress.hpp"
#include "engine/layout.hpp"
#include "engine/random.hpp"
#include "engine/rules.hpp"

namespace sweeper::dealer {

// A layout of any grade with an opening at `first`, from which logic alone finishes. Empty if there
// is no room for the opening, if none is found within the budget, or if the deal is cancelled.
std::optional<Layout> deal_no_guess(const Rules& rules, Point first, Random& random,
                                    Progress& progress);

// Whether `first` is an opening from which logic, the mine total included, opens every safe cell.
// Meant for boards of up to a few thousand cells: one that outlasts the budget counts as false.
bool logic_finishes(const Layout& layout, Point first);

}  // namespace sweeper::dealer
