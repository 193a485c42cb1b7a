#pragma once

#include "coach/proof/narration.hpp"

// Proofs in which the mine total decides.
namespace sweeper::coach {

// Numbers that share no unknown cell, and leave either no mine for the other cells or no room to
// spare in them.
struct Tally {
    Cells numbers;
    Claim rest;
};

// A tally among `numbers` that settles `cell`, if a short search finds one.
std::optional<Tally> find_tally(const Facts& facts, const Cells& numbers, int cell, bool mine);

// The count behind a claim: by a tally where there is one, or else by cases. It comes after the
// steps that find what the numbers give beyond the facts, which must not settle the claim.
Explanation tell_total(Facts facts, const Cells& numbers, const Claim& claim);

}  // namespace sweeper::coach
