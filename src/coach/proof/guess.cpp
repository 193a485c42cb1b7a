#include "coach/proof/guess.hpp"

#include <map>

#include "coach/proof/facts.hpp"
#include "solver/bot/best_move.hpp"

namespace sweeper::coach {
namespace {

// The cells tied to `start` by numbers that need one mine in two cells: +1 for those that are mines
// when it is, and -1 for the others.
std::map<int, int> tied_cells(const Facts& facts, int start) {
    std::map<int, int> sides{{start, 1}};
    for (Cells waiting{start}; !waiting.empty();) {
        const int cell = waiting.back();
        waiting.pop_back();
        for (const int number : facts.around(cell, Facts::Value::number)) {
            const Cells two = facts.around(number, Facts::Value::unknown);
            if (two.size() != 2 || facts.need(number) != 1) continue;
            const int other = two[0] == cell ? two[1] : two[0];
            if (sides.emplace(other, -sides[cell]).second) waiting.push_back(other);
        }
    }
    return sides;
}

bool has_safer_cell(const solver::Analysis& analysis, double risk) {
    return std::any_of(analysis.probabilities.begin(), analysis.probabilities.end(),
                       [&](double other) { return other > 0 && other < risk - 0.005; });
}

// The cells of the true 50/50 that `cell` is part of: two arrangements that nothing outside them
// can ever tell apart. Empty if there is none.
Cells fifty_fifty_at(const solver::Position& position, const solver::Analysis& analysis, int cell) {
    Facts facts(position, analysis.mines);
    for (const int safe : analysis.safe) facts.settle(safe, false);
    const std::map<int, int> sides = tied_cells(facts, cell);

    Cells cells;
    int change_of_total = 0;
    std::map<int, int> change_of_number;
    for (const auto& [tied, side] : sides) {
        cells.push_back(tied);
        change_of_total += side;
        position.grid.for_each_neighbour(position.grid.point(tied), [&, change = side](int next) {
            const bool may_tell =
                facts[next] != Facts::Value::mine && facts[next] != Facts::Value::nothing;
            if (may_tell && !sides.contains(next)) {
                change_of_number[next] += change;
            }
        });
    }
    const bool unseen = std::all_of(change_of_number.begin(), change_of_number.end(),
                                    [](const auto& change) { return change.second == 0; });
    return unseen && change_of_total == 0 ? cells : Cells{};
}

}  // namespace

std::optional<Hint> advise_guess(const solver::Position& position, const solver::Analysis& analysis,
                                 const Query& query, const solver::Budget& budget) {
    const std::optional<int> cell = solver::best_move(position, budget);
    if (!cell) return std::nullopt;
    Hint hint{.cells = {*cell}, .risk = analysis.probabilities[*cell]};
    hint.exact = analysis.exact && analysis.safe.empty();

    Step step{.reason = {{hint.exact ? "hint.must_guess" : "hint.gave_up"}},
              .conclusion = {hint.exact ? "hint.best_guess" : "hint.estimated_guess",
                             {{"risk", percent(hint.risk)}}},
              .dashed = fifty_fifty_at(position, analysis, *cell),
              .guesses = {*cell}};
    if (!step.dashed.empty()) {
        hint.pattern = Pattern::fifty_fifty;
        step.reason.push_back({"hint.fifty_fifty"});
        step.conclusion = {"hint.toss_a_coin"};
    } else if (hint.exact && has_safer_cell(analysis, hint.risk)) {
        step.reason.push_back({"hint.not_the_safest"});
    }
    if (query.guesses_are_spared && hint.exact) step.reason.push_back({"hint.spared"});
    if (position.cells[*cell] == Cell::flag) step.reason.push_back({"hint.unproven_flag"});
    hint.steps = {std::move(step)};
    return hint;
}

}  // namespace sweeper::coach
