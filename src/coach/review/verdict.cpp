#include "coach/review/verdict.hpp"

#include "coach/review/guess_cost.hpp"
#include "play/round.hpp"
#include "solver/count/analysis.hpp"

namespace sweeper::coach {
namespace {

void add_proof(Verdict& verdict, const Hint& proof) {
    verdict.missed = proof.pattern;
    verdict.steps.insert(verdict.steps.end(), proof.steps.begin(), proof.steps.end());
}

// One of the flags around a fatal chord must be wrong. Which, only the numbers may say while the
// game goes on.
void blame_flag(Verdict& verdict, const solver::Position& before, Point number, const Board& after,
                const solver::Budget& budget) {
    Cells flags;
    before.grid.for_each_neighbour(number, [&](int cell) {
        if (before.cells[cell] == Cell::flag) flags.push_back(cell);
    });
    Cells wrong;
    std::optional<Hint> proof;
    for (const int flag : flags) {
        std::optional<Hint> hint = explain_cell(before, flag, budget);
        const bool proven = hint && hint->kind == Hint::Kind::safe;
        if (proven && !proof) proof = std::move(hint);
        if (proven || after.cells[flag] == Cell::wrong_flag) wrong.push_back(flag);
    }
    if (wrong.empty()) {
        // With the exploded mine in view, the numbers may tell more than they did.
        for (const int flag : flags) {
            const std::optional<Hint> hint = explain_cell(solver::Position(after), flag, budget);
            if (hint && hint->kind == Hint::Kind::safe) wrong.push_back(flag);
        }
    }
    Step step{.reason = {{"fault.chord", {{"number", number_of(after.at(number))}}}},
              .conclusion = {"fault.one_of_these_flags"},
              .circled = {before.grid.index(number)},
              .dashed = wrong.empty() ? flags : Cells{},
              .safe = wrong,
              .played = {verdict.cell}};
    if (!wrong.empty()) step.conclusion = {"fault.these_flags", {{"count", wrong.size()}}};
    verdict.kind = Verdict::Kind::wrong_flag;
    verdict.steps = {std::move(step)};
    if (proof) add_proof(verdict, *proof);
}

void blame_guess(Verdict& verdict, const Hint& advice, const solver::Position& before,
                 const Rules& rules, const solver::Budget& budget) {
    const Message gamble{advice.exact ? "fault.gamble" : "fault.estimated_gamble",
                         {{"risk", percent(verdict.risk)}}};
    Step step{.reason = {gamble}, .played = {verdict.cell}};
    if (advice.kind == Hint::Kind::safe) {
        verdict.kind = Verdict::Kind::needless_risk;
        step.conclusion = {"fault.safe_elsewhere", {{"count", advice.cells.size()}}};
        step.safe = advice.cells;
        verdict.steps = {std::move(step)};
        add_proof(verdict, advice);
        return;
    }
    step.reason.insert(step.reason.begin(), {advice.exact ? "fault.forced" : "hint.gave_up"});
    if (const std::optional<GuessCost> cost = cost_of_guess(before, verdict.cell, rules, budget)) {
        cost->conclude(step, true);
    } else if (advice.is_matched_by(verdict.risk)) {
        step.conclusion = {"fault.bad_luck"};
    } else {
        step.conclusion = {"fault.better_guess", {{"risk", percent(advice.risk)}}};
        step.guesses = advice.cells;
    }
    verdict.steps = {std::move(step)};
}

}  // namespace

Message Verdict::title() const {
    return {std::string("fault.title.").append(name_of(kind))};
}

std::optional<std::size_t> last_hit(const play::Recording& recording) {
    std::optional<std::size_t> last;
    for (play::Rerun rerun(recording); !rerun.at_end();) {
        if (!rerun.step().result.exploded.empty()) last = rerun.position() - 1;
    }
    return last;
}

std::optional<Verdict> judge_hit(const play::Recording& recording, std::size_t event,
                                 const solver::Budget& budget) {
    play::Rerun rerun(recording);
    return judge_hit(rerun, event, budget);
}

std::optional<Verdict> judge_hit(play::Rerun& rerun, std::size_t event,
                                 const solver::Budget& budget) {
    rerun.run_to(event);
    if (rerun.at_end()) return std::nullopt;
    const solver::Position before(rerun.round().board());
    const play::EventResult event_result = rerun.step();
    if (!event_result.move || event_result.result.exploded.empty()) return std::nullopt;

    Verdict verdict{.event = event, .cell = event_result.result.exploded.front()};
    const solver::Analysis analysis = solver::analyse(before, budget);
    if (!analysis.possible) return std::nullopt;
    verdict.risk = analysis.probabilities[verdict.cell];
    if (event_result.move->action == Action::chord) {
        blame_flag(verdict, before, event_result.move->at, rerun.round().board(), budget);
    } else if (const std::optional<Hint> proof = explain_cell(before, verdict.cell, budget)) {
        verdict.kind = Verdict::Kind::provable_mine;
        verdict.steps = {{.reason = {{"fault.opened"}},
                          .conclusion = {"fault.was_provable"},
                          .played = {verdict.cell}}};
        add_proof(verdict, *proof);
    } else if (const std::optional<Hint> advice = find_hint(
                   before, {.focus = event_result.move->at, .safe_cells_only = true}, budget)) {
        blame_guess(verdict, *advice, before, rerun.round().board().rules, budget);
    }
    if (verdict.steps.empty() || budget.cancelled()) return std::nullopt;
    return verdict;
}

}  // namespace sweeper::coach
