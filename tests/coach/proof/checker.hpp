#pragma once

#include <string>

#include "coach/proof/hint.hpp"

// Checks hints by counting layouts in its own way. It takes no reasoning from the solver or the
// coach.
namespace sweeper::test {

// What is wrong with a hint; empty if nothing is. A proof has to follow from its numbers, need each
// of them and the total if it uses it, and light no others. Each page has to follow from its own
// marks, and those from the player's flags and earlier pages. A guess has to be forced, at its
// odds.
std::string fault_in(const coach::Hint& hint, const solver::Position& position);

// The exact chance of a mine in a covered cell.
double chance_of_mine(const solver::Position& position, int cell);

}  // namespace sweeper::test
