#pragma once

#include "engine/rules.hpp"

// Ways from rules that cannot be played to some that can.
namespace sweeper::session {

// No-guess boards need an opening, so whichever of the mode and the first click is chosen last has
// its way.
Rules with_choice(Rules rules, const Rule& rule, int value);

// For a board on which no layout without a guess was found.
Rules with_fewer_mines(Rules rules);

}  // namespace sweeper::session
