#pragma once

#include <optional>

#include "coach/proof/step.hpp"
#include "solver/count/budget.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::coach {

// A forced guess beside the best one, by their chances of winning with no mine hit.
struct GuessCost {
    int best_cell;
    double best_win_chance;
    double win_chance;
    bool exact;

    double lost() const { return best_win_chance - win_chance; }
    // Estimates that differ by less than half a point tell no move from another.
    bool matters() const { return lost() > (exact ? 1e-9 : 0.005); }

    // Makes it the conclusion of a step about the guess.
    void conclude(Step& step, bool hit) const;
};

// Nothing if a cell is provably safe, or the position is too hard to count.
std::optional<GuessCost> cost_of_guess(const solver::Position& position, int cell,
                                       const Rules& rules, const solver::Budget& budget = {});

}  // namespace sweeper::coach
