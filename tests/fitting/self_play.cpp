#include "fitting/self_play.hpp"

#include <algorithm>
#include <utility>

#include "fitting/deals.hpp"
#include "solver/endgame/forced_guess.hpp"
#include "solver/endgame/search.hpp"
#include "solver/guess/lookahead.hpp"
#include "solver/value/information_gain.hpp"

namespace sweeper::fitting {
namespace {

using solver::Candidate;
using solver::HiddenMines;
using solver::Knowledge;

constexpr solver::Effort in_a_sideline{.scouts = false, .candidates = 3, .rounds = {}};
constexpr int exact_layouts = 300;
constexpr std::int64_t exact_work = 200'000;
constexpr double exploration = 0.3;
constexpr std::size_t sidelines_per_guess = 8;
constexpr int moves_per_sideline = 3;

// Soon after a guess, and when they are few, safe cells are opened one by one and every number that
// one could show is weighed, so that luck adds no noise. Otherwise they are opened all at once.
constexpr int careful_moves = 3;
constexpr int few_safe_cells = 2;
constexpr float weight_with_luck = 0.25F;

// How far a target trusts what happened later, against the network's next opinion.
constexpr double trust = 0.8;
constexpr double trust_in_luck = 0.5;

}  // namespace

SelfPlay::SelfPlay(const solver::Network& network, Seed seed) : judge_(network), random_(seed) {}

void SelfPlay::play(const Rules& rules, Point start) {
    Knowledge knowledge(solver::Position(rules.grid, rules.mines));
    const HiddenMines mines(knowledge, scatter(rules, start, random_));
    mines.reveal(knowledge, knowledge.site_of(start));
    surprise_after(knowledge, mines, to_the_end, 0);
}

std::vector<Siblings> SelfPlay::take_examples() {
    return std::exchange(examples_, {});
}

SelfPlay::Verdict SelfPlay::judge(Knowledge& knowledge, const HiddenMines& mines, int moves,
                                  int since_guess) {
    knowledge.deduce();
    if (counter_.count(knowledge, {}) != solver::Counter::Result::exact) return {};
    counter_.weigh(knowledge);
    std::optional<double> exact;
    if (const auto whole = whole_region(knowledge, counter_, exact_layouts))
        exact = endgame_win_chance(knowledge, *whole, {.work = exact_work});
    counter_.decide_proven(knowledge);
    if (knowledge.unknown_cells() == 0) return {};

    kinds_.sort(knowledge, counter_);
    const double opinion = judge_.win_chance(knowledge, counter_, kinds_);
    if (moves == 0) return {opinion, exact.value_or(opinion)};
    Example example{judge_.sight(), 0, 1};
    const auto is_living = [&](int site) {
        return !estimate_gain(knowledge, counter_, site).is_dead();
    };
    const auto living = std::ranges::count_if(kinds_.safe, is_living);

    double outcome = 0;
    if (exact) {
        outcome = *exact;
    } else if (living == 0) {
        outcome = guess(knowledge, mines, moves);
    } else if (since_guess < careful_moves || living <= few_safe_cells) {
        const int site = most_telling_cell(knowledge, counter_, kinds_.safe).value();
        outcome = solver::Lookahead(judge_, scout_, knowledge, counter_, unscouted)
                      .value_of({site, 1, 0});
        mines.reveal(knowledge, site);
        if (moves != 1)
            outcome += trust * surprise_after(knowledge, mines, moves - 1, since_guess + 1);
    } else {
        for (const int site : kinds_.safe) mines.reveal(knowledge, site);
        knowledge.forget_history();
        Verdict next = judge(knowledge, mines, moves - 1, since_guess + 1);
        outcome = next.opinion + trust_in_luck * next.surprise();
        if (next.example) examples_.push_back({std::move(*next.example)});
        example.weight = weight_with_luck;
    }
    example.win_chance = static_cast<float>(outcome);
    return {opinion, outcome, std::move(example)};
}

double SelfPlay::surprise_after(Knowledge& knowledge, const HiddenMines& mines, int moves,
                                int since_guess) {
    Verdict verdict = judge(knowledge, mines, moves, since_guess);
    if (verdict.example) examples_.push_back({std::move(*verdict.example)});
    return verdict.surprise();
}

// A guess counts as its expectation plus the network's later surprise, so its own luck adds no
// noise.
double SelfPlay::guess(Knowledge& knowledge, const HiddenMines& mines, int moves) {
    const bool is_sideline = moves > 0;
    std::optional<Candidate> forced;
    if (const std::optional<int> site = find_forced_guess(knowledge, counter_))
        forced = {*site, 1 - counter_.chance(*site), 0};
    solver::Lookahead lookahead(judge_, scout_, knowledge, counter_,
                                is_sideline ? in_a_sideline : unscouted);
    if (forced) forced->score = lookahead.value_of(*forced);
    const std::vector<Candidate> ranking = forced ? std::vector{*forced} : lookahead.rank();
    if (is_sideline) return ranking[0].score;

    // The same few openings come up game after game.
    const bool is_common = knowledge.unknown_cells() + 3 >= knowledge.grid().cells();
    if (!forced && (!is_common || random_.below(5) == 0)) try_sidelines(knowledge, ranking);
    const bool explores = random_.fraction() < exploration;
    const int site = ranking[explores ? random_.below(static_cast<int>(ranking.size())) : 0].site;
    if (mines.has(site)) return ranking[0].score;
    mines.reveal(knowledge, site);
    const double surprise = surprise_after(knowledge, mines, moves - 1, 0);
    return ranking[0].score + (site == ranking[0].site ? trust * surprise : 0);
}

// Plays some of the moves on other layouts that fit. This shows the network the positions that it
// is asked about but would not choose.
void SelfPlay::try_sidelines(Knowledge& knowledge, const std::vector<Candidate>& moves) {
    counter_.count(knowledge, {});
    std::vector<HiddenMines> layouts;
    while (layouts.size() < sidelines_per_guess) layouts.emplace_back(knowledge, counter_, random_);
    Siblings siblings;
    for (std::size_t at = 0; at < layouts.size(); ++at) {
        const int site = moves[at % moves.size()].site;
        if (layouts[at].has(site)) continue;
        Knowledge sideline = knowledge;
        layouts[at].reveal(sideline, site);
        Verdict verdict = judge(sideline, layouts[at], moves_per_sideline, 0);
        if (verdict.example) siblings.push_back(std::move(*verdict.example));
    }
    if (!siblings.empty()) examples_.push_back(std::move(siblings));
}

}  // namespace sweeper::fitting
