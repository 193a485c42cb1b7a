#include "session/analysis/position_study.hpp"

namespace sweeper::session {

PositionStudy study_position(const solver::Position& position, StudyOptions options,
                             const Progress& progress) {
    const solver::Position facts = options.facts_of(position);
    const solver::Budget budget{.progress = &progress};
    PositionStudy study{solver::analyse(facts, budget)};
    if (!study.odds.possible) {
        study.conflict = find_conflict(facts, budget);
        return study;
    }
    study.moves = rank_moves(facts, guesses_studied, options.effort(), budget);
    if (study.odds.exact) study.dead_cells = dead_cells(facts, budget);
    return study;
}

CellStudy study_cell(const solver::Position& position, int cell, StudyOptions options,
                     const Progress& progress) {
    const solver::Position facts = options.facts_of(position);
    if (!facts.is_covered(cell)) return {};
    const solver::Budget budget{.progress = &progress};
    CellStudy study{coach::explain_cell(facts, cell, budget), number_chances(facts, cell, budget)};
    for (const solver::RankedMove& move :
         rank_moves(facts, guesses_studied, options.effort(), budget, cell)) {
        if (move.cell == cell) study.move = move;
    }
    constexpr int most_cells = 10'000;
    for (int number = 0; number <= number_of(Cell::eight); ++number) {
        if (!study.numbers || (*study.numbers)[number] == 0 || facts.grid.cells() > most_cells)
            continue;
        solver::Position after = facts;
        after.cells[cell] = number_cell(number);
        const std::vector<solver::RankedMove> moves = rank_moves(after, 1, {}, budget);
        study.after[number] = moves.empty() ? solver::RankedMove{cell, 1, 1, true} : moves.front();
    }
    return study;
}

}  // namespace sweeper::session
