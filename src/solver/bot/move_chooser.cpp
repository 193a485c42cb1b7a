#include "solver/bot/move_chooser.hpp"

#include "solver/endgame/forced_guess.hpp"
#include "solver/endgame/search.hpp"
#include "solver/guess/lookahead.hpp"

namespace sweeper::solver {
namespace {

// A guess is weighed by about this many counts; where they would not fit, none is started.
constexpr int counts_per_lookahead = 12;

std::optional<int> first_safe_cell(const Knowledge& knowledge) {
    for (const int site : knowledge.decided()) {
        if (knowledge[site].fact == Fact::safe) return site;
    }
    return {};
}

}  // namespace

std::optional<MoveChooser::Decision> MoveChooser::decide(Knowledge& knowledge,
                                                         const Budget& budget) {
    if (!knowledge.deduce()) return {};
    // Counting again without the mines just proven may split components, or fit the budget.
    Counter::Result result{};
    int unknown_before = 0;
    do {
        unknown_before = knowledge.unknown_cells();
        result = counter_.count(knowledge, budget);
        if (result == Counter::Result::impossible) return {};
        counter_.weigh(knowledge);
        counter_.decide_proven(knowledge);
        if (const std::optional<int> safe = first_safe_cell(knowledge)) return Decision{*safe};
        if (knowledge.unknown_cells() == 0) return {};
    } while (result == Counter::Result::exact && knowledge.unknown_cells() < unknown_before);

    knowledge.forget_history();
    const std::int64_t work = counts_per_lookahead * (counter_.work() + evaluation_work(knowledge));
    if (result != Counter::Result::exact || work > effort_.lookahead_work) {
        return guess_at_a_glance(knowledge);
    }
    return guess(knowledge, budget);
}

MoveChooser::Decision MoveChooser::guess(Knowledge& knowledge, const Budget& budget) {
    const EndgameLimits limits = effort_.endgame_on(knowledge.grid(), knowledge.mines());
    const auto search = [&](const std::optional<Region>& region) {
        return region ? search_endgame(knowledge, *region,
                                       {.work = limits.work, .progress = budget.progress})
                      : std::nullopt;
    };
    const auto whole = whole_region(knowledge, counter_, limits.layouts);
    if (const auto perfect = search(whole)) return {perfect->site, perfect->win_chance};
    if (const auto perfect = search(enclosed_region(knowledge, counter_, limits.layouts))) {
        return {perfect->site};
    }
    if (const std::optional<int> forced = find_forced_guess(knowledge, counter_)) return {*forced};

    std::vector<Candidate> ranking =
        Lookahead(judge_, scout_, knowledge, counter_, effort_, budget).rank();
    return {ranking.front().site, {}, std::move(ranking)};
}

MoveChooser::Decision MoveChooser::guess_at_a_glance(Knowledge& knowledge) const {
    CellsByKind kinds;
    kinds.sort(knowledge, counter_);
    return {shortlist(knowledge, counter_, kinds, 1).front().site};
}

}  // namespace sweeper::solver
