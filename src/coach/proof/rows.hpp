#pragma once

#include "coach/proof/narration.hpp"

namespace sweeper::coach {

// The 1–2–1 or 1–2–2–1 of which a 1–2 is one half, if there is one. It is told from both ends.
std::optional<Explanation> tell_row(const Facts& facts, Comparison half);

}  // namespace sweeper::coach
