#pragma once

#include <optional>
#include <vector>

#include "solver/guess/candidates.hpp"
#include "solver/guess/network.hpp"

namespace sweeper::solver {

// The budget's steps for sorting and evaluating a position's cells, beyond counting it.
constexpr int evaluation_work_per_site = 2;

// Judges guesses by every number they could show and the network's view of what each leaves.
// Every call leaves the knowledge as it was, and the counter on some other position.
class Lookahead {
public:
    Lookahead(const Network& network, Knowledge& knowledge, Counter& counter, const Budget& budget)
        : network_(network), knowledge_(knowledge), counter_(counter), budget_(budget) {}

    // The likely guesses, best first, scored by the chance of winning. Needs an exact, weighed
    // count with its proven cells decided.
    std::vector<Candidate> rank(int candidates, bool deepen);

    // The chance of winning by opening one cell of a position with so many layouts.
    double value_of(const Candidate& move, Scaled layouts);

private:
    // Shared by the moves of one position, so that those that fall behind can be dropped.
    struct Race {
        double to_beat = 0;
        double best_outcome = 0;
    };

    struct Expectation {
        double win_chance = 0;
        bool is_dead = false;  // only one number can come up
    };

    void score_all(std::vector<Candidate>& moves, Scaled layouts, double effort);
    Expectation expect(const Candidate& move, Scaled layouts, double effort, Race& race);
    double chance_of_number(int site, int number, Scaled layouts);
    double evaluate(double effort);
    std::optional<int> most_telling_safe_cell() const;
    bool is_spent() const { return budget_.work <= 0 || budget_.cancelled(); }

    const Network& network_;
    Knowledge& knowledge_;
    Counter& counter_;
    Budget budget_;  // what is left
    CellsByKind kinds_;
};

}  // namespace sweeper::solver
