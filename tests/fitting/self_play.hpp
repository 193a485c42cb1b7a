#pragma once

#include <optional>
#include <vector>

#include "engine/rules.hpp"
#include "fitting/example.hpp"
#include "solver/guess/hidden_mines.hpp"
#include "solver/guess/scout.hpp"

namespace sweeper::fitting {

// Plays games with a network and turns them into examples for it, by temporal differences.
class SelfPlay {
public:
    SelfPlay(const solver::Network& network, Seed seed);

    void play(const Rules& rules, Point start);

    std::vector<Siblings> take_examples();

private:
    // What the network thought of a position, and what play from there made of it.
    struct Verdict {
        double opinion = 1;
        double outcome = 1;
        std::optional<Example> example;

        double surprise() const { return outcome - opinion; }
    };

    // A game is played to its end, and a sideline for so many moves.
    static constexpr int to_the_end = -1;

    Verdict judge(solver::Knowledge& knowledge, const solver::HiddenMines& mines, int moves,
                  int since_guess);
    double guess(solver::Knowledge& knowledge, const solver::HiddenMines& mines, int moves);
    double surprise_after(solver::Knowledge& knowledge, const solver::HiddenMines& mines, int moves,
                          int since_guess);
    void try_sidelines(solver::Knowledge& knowledge, const std::vector<solver::Candidate>& moves);

    solver::Judge judge_;
    solver::Scout scout_;
    Random random_;
    solver::Counter counter_;
    solver::CellsByKind kinds_;
    std::vector<Siblings> examples_;
};

}  // namespace sweeper::fitting
