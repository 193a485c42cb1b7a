#pragma once

#include <vector>

#include "engine/layout.hpp"
#include "solver/count/counter.hpp"

namespace sweeper::fitting {

// A layout by site, for games that are played on the solver's knowledge alone.
class HiddenMines {
public:
    HiddenMines(const solver::Knowledge& knowledge, const Layout& layout)
        : mines_(knowledge.reach()) {
        knowledge.for_each_cell(
            [&](int index, int site) { mines_[site] = static_cast<char>(layout.is_mine(index)); });
    }

    // Drawn evenly from those that fit. The count has to be exact, and of this very knowledge.
    HiddenMines(const solver::Knowledge& knowledge, const solver::Counter& counter, Random& random)
        : mines_(knowledge.reach()) {
        for (int site = 0; site < knowledge.sites(); ++site)
            mines_[site] = static_cast<char>(knowledge[site].fact == solver::Fact::mine);
        for (const int site : counter.draw(knowledge, random)) mines_[site] = 1;
    }

    bool has(int site) const { return mines_[site] != 0; }

    // Opens a safe cell, and returns its number.
    int reveal(solver::Knowledge& knowledge, int site) const {
        int number = 0;
        for (const int step : knowledge.steps(site)) number += mines_[site + step];
        knowledge.reveal(site, number);
        return number;
    }

private:
    std::vector<char> mines_;
};

}  // namespace sweeper::fitting
