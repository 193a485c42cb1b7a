#pragma once

#include <unordered_map>
#include <vector>

#include "solver/guess/hidden_mines.hpp"
#include "solver/value/judge.hpp"

namespace sweeper::fitting {

// Measures rival guesses against each other by playing them out, quickly, on the same layouts.
//
// A guess counts as the network's expectation for it, plus how much better than expected the game
// then goes. That has the mean of plain wins whatever the network thinks, and far less noise. Lines
// that meet again share the rest of their game, which then drops out of their difference.
class Rollouts {
public:
    // The cells are guesses in a position that has no safe cell and can be counted.
    Rollouts(const solver::Position& position, const std::vector<int>& cells);

    // An estimate of each cell's chance of winning, from one layout that fits.
    std::vector<double> play(Random& random);

private:
    struct Guess {
        int site = -1;  // none where the rest of the game was searched
        double expected = 0;
        std::array<float, 9> after{};  // by the number shown
    };

    using Key = std::uint64_t;  // of all that was opened since the first position

    Guess weigh(solver::Knowledge& knowledge, int site, solver::Scaled layouts);
    Guess choose(solver::Knowledge& knowledge);
    double play_on(solver::Knowledge knowledge, const Guess& guess,
                   const solver::HiddenMines& mines, Key key);

    solver::Knowledge start_;
    solver::Counter counted_start_;
    std::vector<Guess> rivals_;
    solver::Counter counter_;
    solver::CellsByKind kinds_;
    solver::Judge judge_{solver::fitted_network()};
    std::unordered_map<Key, Guess> guesses_;
    std::unordered_map<Key, double> outcomes_;  // on this layout
};

}  // namespace sweeper::fitting
