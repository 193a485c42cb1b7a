#pragma once

#include <vector>

#include "solver/guess/cells_by_kind.hpp"

namespace sweeper::solver {

struct Candidate {
    int site;
    double safety;
    double score;  // higher is better
};

// Up to `limit` guesses that look best at a glance, best first; at least one if a cell is unknown.
std::vector<Candidate> shortlist(const Knowledge& knowledge, const Counter& counter,
                                 const CellsByKind& kinds, int limit);

// Best first; ties keep their order.
void sort_by_score(std::vector<Candidate>& candidates);

}  // namespace sweeper::solver
