#pragma once

#include "coach/proof/hint.hpp"
#include "engine/move.hpp"
#include "engine/random.hpp"

namespace sweeper::coach {

// A small position in which one pattern gives a move and no simpler one does. Its flags are right,
// and follow from its numbers.
struct Drill {
    Board board;
    Hint solution;
};

constexpr Grid drill_grid{7, 7};

// A game in play that stands at the position.
Board board_showing(const solver::Position& position);

// The pattern has to have a drill. Gives nothing only when it is cancelled.
std::optional<Drill> make_drill(Pattern pattern, Seed seed, const Progress& progress);

struct Marking {
    bool right = false;
    Message remark;
    std::vector<Step> steps;  // those of the drill's own pattern, whatever the answer was
};

// Opening a covered cell claims that it is safe, and marking it that it is a mine. Only a provable
// claim is right: a lucky one is not.
Marking mark_answer(const Drill& drill, Move answer);

}  // namespace sweeper::coach
