#pragma once

#include <vector>

#include "solver/value/cells_by_kind.hpp"

namespace sweeper::solver {

struct Candidate {
    int site;
    double safety;
    double score;  // higher is better
};

// A dead cell can always wait, however well a network thinks of what it leaves.
constexpr double dead_guess_discount = 0.9;

// The interior cells worth a look: the rim, and those next to the frontier.
std::vector<int> inner_cells(const Knowledge& knowledge, const CellsByKind& kinds);

// Of a mine.
double least_chance_among(const Counter& counter, const CellsByKind& kinds);

// Up to `limit` guesses that look best by rule of thumb, best first; at least one if a cell is
// unknown.
std::vector<Candidate> shortlist(const Knowledge& knowledge, const Counter& counter,
                                 const CellsByKind& kinds, int limit);

// Best first; ties keep their order.
void sort_by_score(std::vector<Candidate>& candidates);

}  // namespace sweeper::solver
