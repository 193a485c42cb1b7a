#pragma once

#include <vector>

#include "dealer/logic/playthrough.hpp"

// Quick looks at a stall, to steer a search without the solver. `stuck` are its stuck numbers.
namespace sweeper::dealer {

// Whether the numbers form a loop, where two are joined by the covered cells that they
// share. Without a loop, many numbers together hardly ever prove more than two at a time.
bool has_loop(const Playthrough& play, std::vector<int> stuck);

// Whether a few covered cells are cut off from the rest, with none of them proven. They mostly end
// as a guess.
bool has_pocket(const Playthrough& play, const std::vector<int>& stuck,
                const std::vector<int>& proven);

}  // namespace sweeper::dealer
