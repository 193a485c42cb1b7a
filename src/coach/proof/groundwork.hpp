#pragma once

#include "coach/proof/narration.hpp"

namespace sweeper::coach {

// The steps that settle all that follows from one or two of the numbers at a time, and that bring
// the facts there. Single numbers that can be read at the same point share a step.
std::vector<Step> tell_groundwork(Facts& facts, const Cells& numbers);

}  // namespace sweeper::coach
