#include "solver/guess/lookahead.hpp"

#include <algorithm>

#include "solver/guess/information_gain.hpp"

namespace sweeper::solver {
namespace {

constexpr double negligible_chance = 0.004;
constexpr double pruning_margin = 0.995;
// A dead cell can always wait, however well the network thinks of what it leaves.
constexpr double dead_guess_discount = 0.9;

// Guesses within this factor of the best are searched deeper.
constexpr double close_call = 0.985;
constexpr int max_close_calls = 3;
// Effort is shared out among outcomes by their chances; one that gets 1 or more is searched on.
constexpr double close_call_effort = 12;
constexpr int max_safe_cells_searched = 4;
constexpr int second_guess_candidates = 3;

}  // namespace

std::vector<Candidate> Lookahead::rank(int candidates, bool deepen) {
    const Scaled layouts = counter_.layouts();
    kinds_.sort(knowledge_, counter_);
    std::vector<Candidate> moves = shortlist(knowledge_, counter_, kinds_, candidates);
    score_all(moves, layouts, 0);
    if (!deepen || is_spent()) return moves;

    std::vector<Candidate> close;
    for (const Candidate& move : moves) {
        if (move.score < moves.front().score * close_call) break;
        if (std::ssize(close) < max_close_calls) close.push_back(move);
    }
    if (close.size() < 2) return moves;
    score_all(close, layouts, close_call_effort);
    return is_spent() ? moves : close;
}

double Lookahead::value_of(const Candidate& move, Scaled layouts) {
    Race alone;
    return expect(move, layouts, 0, alone).win_chance;
}

// Moves that the budget does not reach score nothing, and keep their order.
void Lookahead::score_all(std::vector<Candidate>& moves, Scaled layouts, double effort) {
    Race race;
    for (Candidate& move : moves) {
        const Expectation expected = expect(move, layouts, effort, race);
        move.score = expected.win_chance * (expected.is_dead ? dead_guess_discount : 1);
        race.to_beat = std::max(race.to_beat, move.score);
    }
    sort_by_score(moves);
}

// Low numbers come first. They are the likeliest and the best, so a weak move shows itself early.
Lookahead::Expectation Lookahead::expect(const Candidate& move, Scaled layouts, double effort,
                                         Race& race) {
    const Knowledge::Checkpoint before = knowledge_.checkpoint();
    const Knowledge::Site cell = knowledge_[move.site];
    double wins = 0;
    double evaluated = 0;
    double unseen = move.safety;
    int outcomes = 0;
    for (int mines = 0; mines <= cell.unknown && unseen > negligible_chance && !is_spent();
         ++mines) {
        const double chance = chance_of_number(move.site, mines - cell.need, layouts);
        unseen -= chance;
        outcomes += chance > 0 ? 1 : 0;
        if (chance > negligible_chance) {
            const double outcome = evaluate(effort * chance);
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
double Lookahead::chance_of_number(int site, int number, Scaled layouts) {
    knowledge_.reveal(site, number);
    if (!knowledge_.deduce()) return 0;
    const Counter::Result result = counter_.count(knowledge_, budget_);
    budget_.work -= counter_.work() + evaluation_work_per_site * knowledge_.sites();
    if (result == Counter::Result::over_budget) budget_.work = 0;
    return result == Counter::Result::exact ? (counter_.layouts() / layouts).to_double() : 0;
}

double Lookahead::evaluate(double effort) {
    counter_.weigh(knowledge_);
    counter_.decide_proven(knowledge_);
    if (knowledge_.unknown_cells() == 0) return 1;
    kinds_.sort(knowledge_, counter_);
    if (effort >= 1) {
        const std::optional<int> safe = most_telling_safe_cell();
        if (!safe) {
            std::vector<Candidate> moves =
                shortlist(knowledge_, counter_, kinds_, second_guess_candidates);
            score_all(moves, counter_.layouts(), 0);
            return moves.front().score;
        }
        if (std::ssize(kinds_.safe) <= max_safe_cells_searched) {
            Race alone;
            return expect({*safe, 1, 0}, counter_.layouts(), effort, alone).win_chance;
        }
    }
    return std::min(network_.run(features_of(knowledge_, counter_, kinds_)).win_chance, 1.0F);
}

std::optional<int> Lookahead::most_telling_safe_cell() const {
    std::optional<int> best;
    float best_yield = -1;
    for (const int site : kinds_.safe) {
        const InformationGain gain = estimate_gain(knowledge_, counter_, site);
        if (gain.is_dead() || gain.yield() <= best_yield) continue;
        best = site;
        best_yield = gain.yield();
    }
    return best;
}

}  // namespace sweeper::solver
