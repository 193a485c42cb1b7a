#pragma once

#include <vector>

#include "dealer/logic/playthrough.hpp"
#include "solver/count/counter.hpp"

namespace sweeper::dealer {

// What a player sees at this point. Proved mines are shown as exploded, which saves the solver
// from proving them again.
solver::Position position_of(const Playthrough& play);

// Asks the exact solver about plays in which neither one number nor two prove anything more. Keep
// one for many plays, as it reuses its memory.
class StallSolver {
public:
    explicit StallSolver(WorkMeter& meter) : meter_(meter) {}

    // Works out all that the numbers and the mine total prove. Returns whether a cell is safe.
    bool solve(const Playthrough& play);

    // The rest are about the play that was last solved.

    // False if the solver's budget ran out, so that more may follow.
    bool exact() const { return exact_; }
    // By site.
    const std::vector<int>& proven() const { return proven_; }
    bool has_safe_cell_without_total();

private:
    bool count(const solver::Knowledge& knowledge);

    WorkMeter& meter_;
    solver::Counter counter_;
    std::optional<solver::Knowledge> knowledge_;
    std::vector<int> proven_;
    bool exact_ = true;
};

// What the solver may spend on one position for the dealer.
solver::Budget budget_for_a_stall(const WorkMeter& meter);

}  // namespace sweeper::dealer
