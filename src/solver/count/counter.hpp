#pragma once

#include <array>
#include <span>
#include <vector>

#include "solver/count/frontier.hpp"
#include "solver/count/mine_split.hpp"

namespace sweeper::solver {

// Counts the layouts that fit some knowledge. Keep one across moves: it reuses its memory and the
// components that a move did not touch, and earlier calls never change a result.
class Counter {
public:
    enum class Result : std::uint8_t { exact, over_budget, impossible };

    // The knowledge must be deduced, at least from single numbers.
    Result count(const Knowledge& knowledge, const Budget& budget);

    // Works out the chances after a count that was not impossible; over budget they are estimates.
    void weigh(const Knowledge& knowledge);

    // Of a mine in an unknown cell. Exactly 0 or 1 only when proven.
    double chance(int site) const {
        return std::array{interior_chance_, chances_[site]}[frontier_.contains(site) ? 1 : 0];
    }
    double interior_chance() const { return interior_chance_; }

    // Of a mine in any cell.
    double chance(const Knowledge& knowledge, int site) const {
        if (knowledge.is_unknown(site)) return chance(site);
        return knowledge[site].fact == Fact::mine ? 1 : 0;
    }

    // Decides every cell that weigh() proved, and returns whether one of them is safe.
    bool decide_proven(Knowledge& knowledge) const;

    // The unknown cells that touch no number.
    std::vector<int> interior(const Knowledge& knowledge) const;

    const Frontier& frontier() const { return frontier_; }
    std::int64_t work() const { return work_; }

    // These need an exact count.
    Scaled layouts() const { return layouts_; }
    int interior_cells() const { return interior_cells_; }
    // After weigh(): in how many ways the rest of the board completes each of a component's ways().
    std::span<const Scaled> weights(int component) const { return split_.weights(component); }
    // The unknown cells that are mines in a layout drawn evenly.
    std::vector<int> draw(const Knowledge& knowledge, Random& random) const;

private:
    bool total_is_out_of_reach(int mines) const;

    Frontier frontier_;
    MineSplit split_;
    Component::Scratch scratch_;
    bool exact_ = false;
    Scaled layouts_;
    int interior_cells_ = 0;  // with the cells of uncounted components
    std::vector<double> chances_;
    double interior_chance_ = 0;
    std::int64_t work_ = 0;
};

}  // namespace sweeper::solver
