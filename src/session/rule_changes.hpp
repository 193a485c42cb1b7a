#pragma once

#include "engine/rules.hpp"

// Ways from rules that cannot be played to some that can.
namespace sweeper::session {

// A grade needs a no-guess board, and that needs an opening, so whichever of the three is chosen
// last has its way. A preset becomes its like on another grid.
Rules with_choice(Rules rules, const Rule& rule, int value);

// Without the holes that only a given board has.
Rules dealable(Rules rules);

// For a board on which no layout without a guess was found.
Rules with_fewer_mines(Rules rules);

}  // namespace sweeper::session
