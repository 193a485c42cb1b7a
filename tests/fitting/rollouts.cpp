#include "fitting/rollouts.hpp"

#include "solver/endgame/forced_guess.hpp"
#include "solver/endgame/search.hpp"
#include "solver/guess/candidates.hpp"

namespace sweeper::fitting {
namespace {

using solver::Counter;
using solver::HiddenMines;
using solver::Knowledge;

constexpr int exact_layouts = 200;
constexpr solver::Budget exact_budget{.work = 300'000};
constexpr int candidates = 3;
constexpr double candidate_margin = 0.97;
// An outcome that is rarer is not worth the network's time, and any value serves.
constexpr double rare_chance = 0.02;
constexpr double value_of_the_rare = 0.35;

}  // namespace

Rollouts::Rollouts(const solver::Position& position, const std::vector<int>& cells)
    : start_(position) {
    start_.deduce();
    counted_start_.count(start_, {});
    for (const int cell : cells)
        rivals_.push_back(weigh(start_, start_.site_of(cell), counted_start_.layouts()));
}

std::vector<double> Rollouts::play(Random& random) {
    const HiddenMines mines(start_, counted_start_, random);
    outcomes_.clear();
    std::vector<double> values;
    values.reserve(rivals_.size());
    for (const Guess& rival : rivals_) values.push_back(play_on(start_, rival, mines, 0));
    return values;
}

Rollouts::Guess Rollouts::weigh(Knowledge& knowledge, int site, solver::Scaled layouts) {
    Guess guess{site};
    const Knowledge::Checkpoint before = knowledge.checkpoint();
    const Knowledge::Site cell = knowledge[site];
    for (int number = -cell.need; number <= cell.unknown - cell.need; ++number) {
        knowledge.reveal(site, number);
        if (knowledge.deduce() && counter_.count(knowledge, {}) == Counter::Result::exact) {
            const double chance = (counter_.layouts() / layouts).to_double();
            double value = value_of_the_rare;
            if (chance > rare_chance) {
                counter_.weigh(knowledge);
                counter_.decide_proven(knowledge);
                kinds_.sort(knowledge, counter_);
                value = knowledge.unknown_cells() == 0
                            ? 1
                            : judge_.win_chance(knowledge, counter_, kinds_);
            }
            guess.after[number] = static_cast<float>(value);
            guess.expected += chance * guess.after[number];
        }
        knowledge.undo(before);
    }
    return guess;
}

// Needs a weighed count with no cell proven.
Rollouts::Guess Rollouts::choose(Knowledge& knowledge) {
    const solver::Scaled layouts = counter_.layouts();
    const auto search = [&](const std::optional<solver::Region>& region) {
        return region ? search_endgame(knowledge, *region, exact_budget) : std::nullopt;
    };
    if (const auto perfect = search(whole_region(knowledge, counter_, exact_layouts)))
        return {.expected = perfect->win_chance};
    if (const auto perfect = search(enclosed_region(knowledge, counter_, exact_layouts)))
        return weigh(knowledge, perfect->site, layouts);
    if (const std::optional<int> forced = find_forced_guess(knowledge, counter_))
        return weigh(knowledge, *forced, layouts);

    kinds_.sort(knowledge, counter_);
    const std::vector<solver::Candidate> moves = shortlist(knowledge, counter_, kinds_, candidates);
    Guess best{.expected = -1};
    for (const solver::Candidate& move : moves) {
        if (move.score < moves.front().score * candidate_margin) break;
        const Guess guess = weigh(knowledge, move.site, layouts);
        if (guess.expected > best.expected) best = guess;
    }
    return best;
}

double Rollouts::play_on(Knowledge knowledge, const Guess& guess, const HiddenMines& mines,
                         Key key) {
    if (guess.site < 0 || mines.has(guess.site)) return guess.expected;
    const int number = mines.reveal(knowledge, guess.site);
    solver::Budget budget;
    key += solver::key_of(guess.site, number) +
           mines.open_all_proven(knowledge, counter_, budget).value();
    if (!outcomes_.contains(key)) {
        double outcome = 1;
        if (knowledge.unknown_cells() > 0) {
            if (!guesses_.contains(key)) guesses_[key] = choose(knowledge);
            outcome = play_on(std::move(knowledge), guesses_[key], mines, key);
        }
        outcomes_[key] = outcome;
    }
    return guess.expected + outcomes_[key] - guess.after[number];
}

}  // namespace sweeper::fitting
