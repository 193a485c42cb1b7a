#pragma once

#include <vector>

#include "engine/random.hpp"
#include "engine/rules.hpp"

namespace sweeper::dealer {

// On a larger board, play goes round whatever stops it until nearly all is open.
constexpr int most_cells_with_spread_stalls = 1200;
// The attempts that hold out for a board with no repair in it.
constexpr int pure_attempts = 6;
// The spans widen with each attempt after those, until with this one any stall will do.
constexpr int last_choosy_attempt = 24;

// Where a stall is wanted, in per cent of the safe cells open.
struct Span {
    int from;
    int to;
};

// One for each stall, at a random place in its own part of the game. Stalls come most easily at the
// start and at the end, so the spans of later attempts reach out toward those.
std::vector<Span> spans_for(const Rules& rules, int attempt, Random& random);

}  // namespace sweeper::dealer
