#include "fitting/self_play.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/scatter.hpp"
#include "solver/guess/information_gain.hpp"
#include "solver/guess/lookahead.hpp"

namespace sweeper::fitting {
namespace {

using solver::Fact;
using solver::Knowledge;

constexpr solver::Effort training_effort{.candidates = 6,
                                         .deepen_close_calls = false,
                                         .endgame_layouts = 300,
                                         .endgame_work = 300'000,
                                         .lookahead_work = 2'000'000};
constexpr double exploration = 0.25;
constexpr int sidelines_per_guess = 5;
// How far a target trusts what happened later, against the network's next opinion.
constexpr double trust_in_game = 0.6;
constexpr double trust_in_sideline = 0.7;
// A sideline is judged again after so many rounds of opening safe cells; the last runs them out.
constexpr std::array rounds_per_stage{1, 2, 1'000'000};

void reveal_from(Knowledge& knowledge, const std::vector<char>& mines, int site) {
    int number = 0;
    for (const int step : knowledge.steps(site)) number += mines[site + step];
    knowledge.reveal(site, number);
}

// Opens the cells known to be safe, and returns whether there were any.
bool open_round(Knowledge& knowledge, const std::vector<char>& mines) {
    bool opened = false;
    for (const int site : knowledge.decided()) {
        if (knowledge[site].fact != Fact::safe) continue;
        reveal_from(knowledge, mines, site);
        opened = true;
    }
    knowledge.forget_history();
    knowledge.deduce();
    return opened;
}

}  // namespace

SelfPlay::SelfPlay(const solver::Network& network, Seed seed)
    : network_(network), random_(seed), chooser_(network, training_effort) {}

std::vector<Example> SelfPlay::play(const Rules& rules, Point start) {
    const Layout layout = scatter(rules, start, random_);
    bot_.start({rules.grid, rules.mines});
    covered_safe_ = rules.grid.cells() - rules.mines;
    open(layout, rules.grid.index(start));
    play_on(layout);
    return std::exchange(examples_, {});
}

// Returns false on a mine.
bool SelfPlay::open(const Layout& layout, int cell) {
    if (layout.is_mine(cell)) return false;
    bot_.see(cell, number_cell(layout.mines_around(cell)));
    --covered_safe_;
    return true;
}

// Returns whether that wins the game.
bool SelfPlay::open_all_proven(const Layout& layout) {
    while (covered_safe_ > 0) {
        const std::vector<int>& safe = bot_.prove(solver::Bot::Depth::until_a_cell_is_safe).safe;
        if (safe.empty()) return false;
        for (const int cell : safe) open(layout, cell);
    }
    return true;
}

// Returns an estimate of the chance of winning from here. A guess counts as its expectation plus
// the network's later surprise, so the luck of the guess itself adds no noise.
double SelfPlay::play_on(const Layout& layout) {
    if (open_all_proven(layout)) return 1;
    Knowledge knowledge(bot_.position());
    const solver::MoveChooser::Decision decision = chooser_.decide(knowledge).value();
    const Opinion before = opinion_of(knowledge);
    if (decision.exact_win_chance || !before.features) {
        record(before, decision.exact_win_chance.value_or(1));
        return decision.exact_win_chance.value_or(1);
    }

    const solver::Candidate best{decision.site, 1 - counter_.chance(decision.site), 0};
    std::vector<solver::Candidate> moves = decision.ranking;
    if (moves.empty()) {
        moves = {best};
        moves[0].score =
            solver::Lookahead(network_, knowledge, counter_, {}).value_of(best, counter_.layouts());
    }
    try_sidelines(knowledge, moves);

    const bool explore = random_.fraction() < exploration;
    const int site = moves[explore ? random_.below(static_cast<int>(moves.size())) : 0].site;
    double value = moves[0].score;
    if (open(layout, knowledge.index_of(site))) {
        Knowledge after(bot_.position());
        const Opinion opinion = opinion_of(after);
        const double later = play_on(layout);
        record(opinion, later);
        value += trust_in_game * (later - opinion.win_chance);
    }
    record(before, value);
    return value;
}

// Plays some of the moves on other layouts that fit, as far as the next guess. This is cheap, and
// shows the network the positions that it is asked about but would not choose.
void SelfPlay::try_sidelines(const Knowledge& knowledge,
                             const std::vector<solver::Candidate>& moves) {
    counter_.count(knowledge, {});
    std::vector<char> known(knowledge.sites());
    for (int site = 0; site < knowledge.sites(); ++site) {
        known[site] = static_cast<char>(knowledge[site].fact == Fact::mine);
    }
    std::vector<std::vector<char>> layouts(sidelines_per_guess, known);
    for (std::vector<char>& mines : layouts) {
        for (const int site : counter_.draw(knowledge, random_)) mines[site] = 1;
    }
    for (const std::vector<char>& mines : layouts) {
        const int site = moves[random_.below(static_cast<int>(moves.size()))].site;
        if (mines[site] != 0) continue;
        Knowledge sideline = knowledge;
        reveal_from(sideline, mines, site);
        follow(sideline, mines, 0);
    }
}

double SelfPlay::follow(Knowledge& knowledge, const std::vector<char>& mines, int stage) {
    const Opinion opinion = opinion_of(knowledge);
    const auto is_living = [&](int site) {
        return !estimate_gain(knowledge, counter_, site).is_dead();
    };
    if (!opinion.features || std::none_of(kinds_.safe.begin(), kinds_.safe.end(), is_living)) {
        return opinion.win_chance;
    }
    for (int round = 0; round < rounds_per_stage.at(stage); ++round) {
        if (open_round(knowledge, mines)) continue;
        counter_.count(knowledge, {});
        counter_.weigh(knowledge);
        if (!counter_.decide_proven(knowledge)) break;
    }
    const double later = follow(knowledge, mines, stage + 1);
    record(opinion, later);
    return opinion.win_chance + trust_in_sideline * (later - opinion.win_chance);
}

SelfPlay::Opinion SelfPlay::opinion_of(Knowledge& knowledge) {
    knowledge.deduce();
    if (counter_.count(knowledge, {}) != solver::Counter::Result::exact) return {};
    counter_.weigh(knowledge);
    counter_.decide_proven(knowledge);
    if (knowledge.unknown_cells() == 0) return {};
    kinds_.sort(knowledge, counter_);
    const solver::Features features = features_of(knowledge, counter_, kinds_);
    return {features, std::min(network_.run(features).win_chance, 1.0F)};
}

void SelfPlay::record(const Opinion& opinion, double win_chance) {
    if (opinion.features) examples_.push_back({*opinion.features, static_cast<float>(win_chance)});
}

}  // namespace sweeper::fitting
