#pragma once

#include "coach/proof/hint.hpp"
#include "coach/proof/narration.hpp"
#include "solver/count/analysis.hpp"

namespace sweeper::coach {

// Finds the simplest proof for any of some cells that the solver has proven. It derives as a person
// would, cuts the numbers down to those that are needed, and tells the proof from these.
class ProofSearch {
public:
    // `wanted` are among the analysis's safe cells and mines. The position has to outlive the
    // search.
    ProofSearch(const solver::Position& position, const solver::Analysis& analysis, Cells wanted,
                std::optional<Point> focus, const solver::Budget& budget);

    // Empty only when the budget runs out.
    std::optional<Hint> simplest();

private:
    struct Citation {
        Cells numbers;
        bool uses_total = false;
    };

    bool is_mine(int cell) const { return analysis_.probabilities[cell] == 1; }
    int distance_to(int cell) const;
    Prover& prover(bool with_total);
    Cells widen(Cells numbers, const Claim& claim, std::size_t size) const;
    std::optional<Citation> cite(const Cells& first, const Claim& claim, bool with_total);
    Cells numbers_for(const Explanation& told) const;
    Hint assemble(const Citation& citation, const Claim& claim, Explanation told);

    std::vector<int> rank(const Derivation& derivation) const;
    std::optional<Hint> keep(const Explanation& told, const Claim& claim, bool with_total);
    std::optional<Hint> by_rules(bool with_total);
    std::optional<Hint> by_search();
    std::optional<Hint> by_total();
    Hint retell(const Citation& citation, Claim claim);

    const solver::Position& position_;
    const solver::Analysis& analysis_;
    std::optional<Point> focus_;
    solver::Budget budget_;
    Cells wanted_;   // nearest first
    Cells numbers_;  // those near enough to be read
    Facts known_;    // the provable mines that have flags
    Derivation from_nothing_;
    std::array<std::optional<Prover>, 2> provers_;
};

}  // namespace sweeper::coach
