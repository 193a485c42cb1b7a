#include "coach/review/guess_cost.hpp"

#include "solver/bot/ranked_moves.hpp"

namespace sweeper::coach {

void GuessCost::conclude(Step& step, bool hit) const {
    step.reason.push_back(
        {exact ? "cost.chance" : "cost.estimated_chance", {{"win", percent(win_chance)}}});
    step.guesses.clear();
    if (!matters()) {
        step.conclusion = {hit ? "cost.bad_luck" : "cost.nothing"};
        return;
    }
    step.conclusion = {exact ? "cost.better" : "cost.estimated_better",
                       {{"best", percent(best_win_chance)}, {"points", percent(lost())}}};
    step.guesses = {best_cell};
}

std::optional<GuessCost> cost_of_guess(const solver::Position& position, int cell,
                                       const Rules& rules, const solver::Budget& budget) {
    const std::vector<solver::RankedMove> moves = rank_moves(position, 1, {}, budget, cell);
    if (moves.empty() || budget.cancelled()) return std::nullopt;
    const solver::RankedMove& best = moves.front();
    const solver::RankedMove& made = moves.back();
    if (best.safety == 1 || made.cell != cell || !best.win_chance || !made.win_chance)
        return std::nullopt;
    return GuessCost{best.cell, *best.win_chance, *made.win_chance,
                     best.exact && rules.silent == 0};
}

}  // namespace sweeper::coach
