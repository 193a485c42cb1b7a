#pragma once

#include "coach/proof/derivation.hpp"
#include "coach/proof/prover.hpp"
#include "coach/proof/step.hpp"

// Turns deductions into sentences and marks.
namespace sweeper::coach {

// The steps of a proof, and what to call it.
struct Explanation {
    Pattern pattern = Pattern::chain;
    std::vector<Step> steps;
};

// A comparison without excess, as the step that finds its mines or its safe cells.
Step tell_comparison(const Facts& facts, Comparison numbers, bool mine);

// The deductions of a chain, from the facts at the start of the derivation. If it ends in a clash,
// the claim is what was supposed to be false.
Explanation tell_chain(Facts facts, const Derivation& derivation, const std::vector<int>& chain,
                       const Claim& claim);

// A claim that only trying every arrangement around the numbers shows.
Explanation tell_cases(const Facts& facts, const Cells& numbers, const Claim& claim);

// The page before a pair's step that takes the known mines off its numbers, if they have any.
std::optional<Step> tell_reduction(const Facts& facts, const Step& pair);

// Marks the settled cells around the numbers.
void mark_known(Step& step, const Facts& facts, const Cells& numbers);

// Settles the cells that the step concludes.
void take_in(Facts& facts, const Step& step);

// Makes the claim the step's conclusion.
void conclude(Step& step, const Claim& claim);

}  // namespace sweeper::coach
