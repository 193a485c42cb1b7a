#pragma once

#include "coach/hint.hpp"
#include "solver/analysis.hpp"

namespace sweeper::coach {

// The cells of the true 50/50 that `cell` is part of: two arrangements that nothing outside them
// can ever tell apart. Empty if there is none.
Cells fifty_fifty_at(const solver::Position& position, const solver::Analysis& analysis, int cell);

// The hint for a position in which no safe cell is proven.
std::optional<Hint> advise_guess(const solver::Position& position, const solver::Analysis& analysis,
                                 const Query& query, const solver::Budget& budget);

}  // namespace sweeper::coach
