#pragma once

#include "coach/proof/hint.hpp"
#include "solver/count/analysis.hpp"

namespace sweeper::coach {

// The hint for a position in which no safe cell is proven.
std::optional<Hint> advise_guess(const solver::Position& position, const solver::Analysis& analysis,
                                 const Query& query, const solver::Budget& budget);

}  // namespace sweeper::coach
