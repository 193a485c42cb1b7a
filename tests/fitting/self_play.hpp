#pragma once

#include <optional>
#include <vector>

#include "engine/layout.hpp"
#include "engine/rules.hpp"
#include "fitting/learner.hpp"
#include "solver/bot/bot.hpp"
#include "solver/bot/move_chooser.hpp"

namespace sweeper::fitting {

// Plays games with a network and turns them into examples for it, by temporal differences.
class SelfPlay {
public:
    SelfPlay(const solver::Network& network, Seed seed);

    std::vector<Example> play(const Rules& rules, Point start);

private:
    // A position's features, unless it is as good as won, and the network's opinion of it.
    struct Opinion {
        std::optional<solver::Features> features;
        double win_chance = 1;
    };

    double play_on(const Layout& layout);
    bool open(const Layout& layout, int cell);
    bool open_all_proven(const Layout& layout);
    void try_sidelines(const solver::Knowledge& knowledge,
                       const std::vector<solver::Candidate>& moves);
    double follow(solver::Knowledge& knowledge, const std::vector<char>& mines, int stage);
    Opinion opinion_of(solver::Knowledge& knowledge);
    void record(const Opinion& opinion, double win_chance);

    const solver::Network& network_;
    Random random_;
    solver::Bot bot_;  // for the safe moves
    int covered_safe_ = 0;
    solver::MoveChooser chooser_;
    solver::Counter counter_;
    solver::CellsByKind kinds_;
    std::vector<Example> examples_;
};

}  // namespace sweeper::fitting
