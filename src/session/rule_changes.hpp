#pragma once

#include "engine/rules.hpp"
#include "play/style.hpp"

#include <optional>

// Ways from some rules to others that can be played.
namespace sweeper::session {

// A grade needs a no-guess board, and that needs an opening, so whichever of the three is chosen
// last has its way. A preset becomes its like on another grid.
Rules with_choice(Rules rules, const Rule& rule, int value);

// The same rules on one of the levels. No beginner board is evil, so that one is then hard.
Rules on_level(Rules rules, const Preset& level);

// A grade makes any style deal no-guess boards. Without one, Classic has its plain boards again.
Rules with_grade(Rules rules, play::Style style, Difficulty grade);

// What to try after a win: the next level, or from the last one harder logic. Nothing after a
// custom board, or at the very top.
std::optional<Rules> step_up_from(const Rules& rules, play::Style style);

// Without the holes that only a given board has.
Rules dealable(Rules rules);

// For a board on which no layout without a guess was found.
Rules with_fewer_mines(Rules rules);

}  // namespace sweeper::session
