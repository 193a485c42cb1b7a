#include "solver/guess/lookahead.hpp"

#include <algorithm>

#include "solver/guess/hidden_mines.hpp"

namespace sweeper::solver {
namespace {

// Rarer numbers are left out: of the guess itself, and of what is opened after it.
constexpr double negligible_chance = 0.004;
constexpr double negligible_later = 0.02;
constexpr double pruning_margin = 0.98;
constexpr int max_safe_cells_searched = 4;
// Trying a second guess costs about three times as much as opening a safe cell.
constexpr double least_depth_for_a_guess = 2;
constexpr int second_guess_candidates = 3;
constexpr double second_guess_margin = 0.99;

}  // namespace

std::vector<Candidate> Lookahead::rank() {
    kinds_.sort(knowledge_, counter_);
    std::vector<Candidate> moves = candidates(effort_.candidates, effort_.candidate_margin);
    if (moves.size() == 1 && effort_.scouts) return moves;
    score_all(moves, {0, layouts_}, 0);
    for (const Effort::Round& round : effort_.rounds) {
        std::vector<Candidate> close;
        for (const Candidate& move : moves) {
            if (std::ssize(close) < round.guesses &&
                move.score >= moves.front().score * round.margin)
                close.push_back(move);
        }
        if (close.size() < 2) break;
        score_all(close, {0, layouts_}, round.depth);
        if (is_spent()) break;
        moves = std::move(close);
    }
    return moves;
}

// Needs the kinds sorted.
std::vector<Candidate> Lookahead::candidates(int limit, double margin) {
    if (!effort_.scouts) return shortlist(knowledge_, counter_, kinds_, limit);
    judge_.win_chance(knowledge_, counter_, kinds_);
    return scout_.shortlist(knowledge_, counter_, kinds_, judge_, limit, margin);
}

double Lookahead::value_of(const Candidate& move, double depth) {
    Race alone;
    return expect(move, {0, layouts_}, depth, alone).win_chance;
}

double Lookahead::value_here(double depth) {
    if (counter_.count(knowledge_, {}) != Counter::Result::exact) return 0;
    const Knowledge::Checkpoint before = knowledge_.checkpoint();
    const double value = evaluate({0, layouts_}, depth);
    knowledge_.undo(before);
    return is_spent() && depth > 0 ? 0 : value;
}

// Moves that the budget does not reach score nothing, and keep their order.
void Lookahead::score_all(std::vector<Candidate>& moves, Line line, double depth) {
    Race race;
    for (Candidate& move : moves) {
        const Expectation expected = expect(move, line, depth, race);
        move.score = expected.win_chance * (expected.is_dead ? dead_guess_discount : 1);
        race.to_beat = std::max(race.to_beat, move.score);
    }
    sort_by_score(moves);
}

// Low numbers come first. They are the likeliest and the best, so a weak move shows itself early.
Lookahead::Expectation Lookahead::expect(const Candidate& move, Line line, double depth,
                                         Race& race) {
    const Knowledge::Checkpoint before = knowledge_.checkpoint();
    const Knowledge::Site cell = knowledge_[move.site];
    const double negligible = line.key == 0 ? negligible_chance : negligible_later;
    double wins = 0;
    double evaluated = 0;
    double unseen = move.safety;
    int outcomes = 0;
    for (int mines = 0; mines <= cell.unknown && unseen > negligible && !is_spent(); ++mines) {
        const int number = mines - cell.need;
        const std::uint64_t key = line.key + key_of(move.site, number);
        const auto [place, is_new] = seen_.try_emplace(key);
        Seen& seen = place->second;
        if (is_new) seen.layouts = count_with(move.site, number);
        const double chance = (seen.layouts / line.layouts).to_double();
        unseen -= chance;
        outcomes += chance > 0 ? 1 : 0;
        if (chance > negligible) {
            const bool glances = depth * chance < 1;
            double outcome = seen.glance.value_or(0);
            if ((!glances || !seen.glance) && (is_new || !count_with(move.site, number).is_zero()))
                outcome = evaluate({key, seen.layouts}, depth * chance);
            if (glances) seen.glance = outcome;
            wins += chance * outcome;
            evaluated += chance;
            race.best_outcome = std::max(race.best_outcome, outcome);
        }
        knowledge_.undo(before);
        const double at_best = wins + (move.safety - evaluated) * race.best_outcome;
        if (evaluated > 0 && at_best < race.to_beat * pruning_margin) return {at_best};
    }
    if (evaluated == 0 || is_spent()) return {};
    return {wins / evaluated * move.safety, outcomes == 1 && unseen < 1e-9};
}

// Leaves the number revealed and counted.
Scaled Lookahead::count_with(int site, int number) {
    knowledge_.reveal(site, number);
    if (!knowledge_.deduce()) return {};
    const Counter::Result result = counter_.count(knowledge_, budget_);
    budget_.work -= counter_.work() + evaluation_work(knowledge_);
    if (result == Counter::Result::over_budget) budget_.work = 0;
    return result == Counter::Result::exact ? counter_.layouts() : Scaled();
}

double Lookahead::evaluate(Line line, double depth) {
    counter_.weigh(knowledge_);
    counter_.decide_proven(knowledge_);
    if (knowledge_.unknown_cells() == 0) return 1;
    kinds_.sort(knowledge_, counter_);
    if (depth >= 1) {
        const std::optional<int> safe = most_telling_cell(knowledge_, counter_, kinds_.safe);
        if (!safe && depth >= least_depth_for_a_guess) {
            std::vector<Candidate> moves = candidates(second_guess_candidates, second_guess_margin);
            score_all(moves, line, 0);
            return moves.front().score;
        }
        if (safe && std::ssize(kinds_.safe) <= max_safe_cells_searched) {
            Race alone;
            return expect({*safe, 1, 0}, line, depth, alone).win_chance;
        }
    }
    return judge_.win_chance(knowledge_, counter_, kinds_);
}

}  // namespace sweeper::solver
