#pragma once

#include <optional>
#include <vector>

#include "engine/layout.hpp"
#include "solver/count/counter.hpp"

namespace sweeper::solver {

// Keys add up, so that of several cells does not depend on their order.
constexpr std::uint64_t key_of(int site, int number) {
    return next_seed(static_cast<Seed>(site) * 16 + number);
}

// A layout by site, for games that are played on the solver's knowledge alone.
class HiddenMines {
public:
    HiddenMines(const Knowledge& knowledge, const Layout& layout) : mines_(knowledge.reach()) {
        knowledge.for_each_cell(
            [&](int index, int site) { mines_[site] = static_cast<char>(layout.is_mine(index)); });
    }

    // Drawn evenly from those that fit. The count has to be exact, and of this very knowledge.
    HiddenMines(const Knowledge& knowledge, const Counter& counter, Random& random)
        : mines_(knowledge.reach()) {
        for (int site = 0; site < knowledge.sites(); ++site)
            mines_[site] = static_cast<char>(knowledge[site].fact == Fact::mine);
        for (const int site : counter.draw(knowledge, random)) mines_[site] = 1;
    }

    bool has(int site) const { return mines_[site] != 0; }

    // Opens a safe cell, and returns its number.
    int reveal(Knowledge& knowledge, int site) const {
        int number = 0;
        for (const int step : knowledge.steps(site)) number += mines_[site + step];
        knowledge.reveal(site, number);
        return number;
    }

    // Opens all that can be proven, and leaves a weighed count of what remains. Returns a key to
    // the cells and numbers that it opened, or nothing if the budget, which it spends, runs out.
    std::optional<std::uint64_t> open_all_proven(Knowledge& knowledge, Counter& counter,
                                                 Budget& budget) const;

private:
    std::vector<char> mines_;
};

}  // namespace sweeper::solver
