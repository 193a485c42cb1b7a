#pragma once

#include "coach/proof/cells.hpp"
#include "solver/count/counter.hpp"

namespace sweeper::coach {

// That all these covered cells are mines, or that all are safe.
struct Claim {
    Cells cells;
    bool mine = false;
};

// Decides exactly whether a claim follows from some of a position's numbers. The other open cells
// count only as free of mines.
class Prover {
public:
    // The position has to outlive the prover.
    Prover(const solver::Position& position, bool with_total, const solver::Budget& budget);

    // False also once the budget is spent.
    bool proves(const Cells& numbers, const Claim& claim);

    // Drops numbers from a proof, the later ones first, until none can be spared.
    Cells minimise(Cells numbers, const Claim& claim);

    // Whether every answer so far was certain.
    bool exact() const { return exact_; }

private:
    bool is_impossible(const Cells& numbers, int cell, bool mine);

    const solver::Position& position_;
    std::size_t most_numbers_;
    solver::Budget budget_;
    solver::Knowledge knowledge_;
    solver::Counter counter_;
    bool exact_ = true;
};

}  // namespace sweeper::coach
