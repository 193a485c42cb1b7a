#pragma once

#include <optional>

#include "coach/proof/hint.hpp"
#include "solver/bot/ranked_moves.hpp"
#include "solver/count/analysis.hpp"
#include "solver/count/conflict.hpp"
#include "solver/count/outcomes.hpp"

// All that the analysis board says of a position. Both studies are slow work.
namespace sweeper::session {

struct StudyOptions {
    bool trusts_flags = false;
    bool thinks_longer = false;

    friend bool operator==(StudyOptions, StudyOptions) = default;

    // The position as the solver is to see it.
    solver::Position facts_of(solver::Position position) const {
        if (trusts_flags) position.trust_flags();
        return position;
    }
    solver::Effort effort() const { return thinks_longer ? solver::high_effort : solver::Effort{}; }
};

constexpr int guesses_studied = 3;

struct PositionStudy {
    solver::Analysis odds;
    solver::Conflict conflict;  // if no layout fits
    std::vector<solver::RankedMove> moves;
    std::vector<int> dead_cells;

    bool needs_guess() const { return odds.safe.empty() && !moves.empty(); }
};

PositionStudy study_position(const solver::Position& position, StudyOptions options,
                             const Progress& progress);

struct CellStudy {
    std::optional<coach::Hint> proof;
    std::optional<solver::NumberChances> numbers;
    std::optional<solver::RankedMove> move;  // unless it is a mine
    // The best move, by the number shown. It is left out on a large board.
    std::array<std::optional<solver::RankedMove>, 9> after;
};

// For a covered cell.
CellStudy study_cell(const solver::Position& position, int cell, StudyOptions options,
                     const Progress& progress);

}  // namespace sweeper::session
