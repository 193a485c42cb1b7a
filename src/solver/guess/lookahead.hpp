#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "solver/guess/effort.hpp"
#include "solver/guess/scout.hpp"

namespace sweeper::solver {

// The budget's steps for sorting and evaluating a position's cells, beyond counting it.
inline std::int64_t evaluation_work(const Knowledge& knowledge) {
    return 2 * std::int64_t{knowledge.sites()} + 200 * std::ssize(knowledge.numbers());
}

// Judges the guesses of one position by every number they could show and the network's view of what
// each leaves. Every call leaves the knowledge as it was, and the counter on some other position.
//
// A search's `depth` is shared out among the outcomes by their chances, and one that gets 1 or more
// is searched on.
class Lookahead {
public:
    // Needs an exact, weighed count with its proven cells decided.
    Lookahead(Judge& judge, Scout& scout, Knowledge& knowledge, Counter& counter,
              const Effort& effort, const Budget& budget = {})
        : judge_(judge),
          scout_(scout),
          knowledge_(knowledge),
          counter_(counter),
          effort_(effort),
          budget_{effort.lookahead_work, budget.memory, budget.progress},
          layouts_(counter.layouts()) {}

    // The likely guesses, best first, scored by the chance of winning. It has to be the first call.
    std::vector<Candidate> rank();

    // The chance of winning by opening one cell.
    double value_of(const Candidate& move, double depth = 0);

    // The same for the position as it stands, or 0 if the budget does not reach that deep.
    double value_here(double depth);

    // From then on, the values mean nothing.
    bool is_spent() const { return budget_.work <= 0 || budget_.cancelled(); }

private:
    // What has been supposed, in whatever order.
    struct Line {
        std::uint64_t key;
        Scaled layouts;
    };

    // Shared by the moves of one position, so that those that fall behind can be dropped.
    struct Race {
        double to_beat = 0;
        double best_outcome = 0;
    };

    struct Expectation {
        double win_chance = 0;
        bool is_dead = false;  // only one number can come up
    };

    // A position that some line has come to.
    struct Seen {
        Scaled layouts;
        std::optional<double> glance;  // its value with no search
    };

    std::vector<Candidate> candidates(int limit, double margin);
    void score_all(std::vector<Candidate>& moves, Line line, double depth);
    Expectation expect(const Candidate& move, Line line, double depth, Race& race);
    Scaled count_with(int site, int number);
    double evaluate(Line line, double depth);

    Judge& judge_;
    Scout& scout_;
    Knowledge& knowledge_;
    Counter& counter_;
    Effort effort_;
    Budget budget_;  // what is left
    Scaled layouts_;
    CellsByKind kinds_;
    std::unordered_map<std::uint64_t, Seen> seen_;
};

}  // namespace sweeper::solver
