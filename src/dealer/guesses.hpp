#pragma once

#include "dealer/ruling.hpp"
#include "solver/count/budget.hpp"

namespace sweeper::dealer {

// Rules on an accepted opening or chord in a fair or strict game whose mines are laid.
Ruling judge_guesses(const Game& game, Move move, Seed seed, const solver::Budget& budget);

}  // namespace sweeper::dealer
