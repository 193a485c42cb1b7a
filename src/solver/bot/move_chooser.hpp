#pragma once

#include <optional>
#include <vector>

#include "solver/guess/candidates.hpp"
#include "solver/guess/effort.hpp"
#include "solver/guess/scout.hpp"

namespace sweeper::solver {

// Chooses the cell to open. It keeps only memory between calls: a position has one answer.
class MoveChooser {
public:
    struct Decision {
        int site;
        std::optional<double> exact_win_chance;  // when the rest of the game was searched
        std::vector<Candidate> ranking;          // when it came to looking ahead
    };

    explicit MoveChooser(const Effort& effort = {}) : effort_(effort) {}

    // Adds what it proves to the knowledge, which must be fresh from a position. Gives nothing if
    // no layout fits or only mines are left.
    std::optional<Decision> decide(Knowledge& knowledge, const Budget& budget = {});

private:
    Decision guess(Knowledge& knowledge, const Budget& budget);
    Decision guess_at_a_glance(Knowledge& knowledge) const;

    Judge judge_{fitted_network()};
    Scout scout_;
    Effort effort_;
    Counter counter_;
};

}  // namespace sweeper::solver
