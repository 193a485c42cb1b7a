#pragma once

#include <optional>
#include <vector>

#include "solver/guess/candidates.hpp"
#include "solver/guess/network.hpp"

namespace sweeper::solver {

// How hard the solver thinks about one guess.
struct Effort {
    int candidates = 10;
    bool deepen_close_calls = true;
    int endgame_layouts = 1500;
    std::int64_t endgame_work = 5'000'000;
    std::int64_t lookahead_work = 30'000'000;
};

// Chooses the cell to open. It keeps only memory between calls: a position has one answer.
class MoveChooser {
public:
    struct Decision {
        int site;
        std::optional<double> exact_win_chance;  // when the rest of the game was searched
        std::vector<Candidate> ranking;          // when it came to looking ahead
    };

    explicit MoveChooser(const Network& network = fitted_network(), const Effort& effort = {})
        : network_(network), effort_(effort) {}

    // Adds what it proves to the knowledge, which must be fresh from a position. Gives nothing if
    // no layout fits or only mines are left.
    std::optional<Decision> decide(Knowledge& knowledge, const Budget& budget = {});

private:
    Decision guess(Knowledge& knowledge, const Budget& budget);
    Decision guess_at_a_glance(Knowledge& knowledge) const;

    const Network& network_;
    Effort effort_;
    Counter counter_;
};

}  // namespace sweeper::solver
