#pragma once

#include <span>
#include <vector>

#include "solver/count/small_list.hpp"
#include "solver/deduce/knowledge.hpp"

namespace sweeper::solver {

// A connected set of numbers and the unknown cells they touch. Cells that touch the same numbers
// are interchangeable and form one box.
class ConstraintGraph {
public:
    struct Box {
        SmallList sites;
        SmallList clues;
    };

    struct Clue {
        int need;
        int cells;
        SmallList boxes;
    };

    void build(const Knowledge& knowledge, std::span<const int> numbers);

    const std::vector<Box>& boxes() const { return boxes_; }
    const std::vector<Clue>& clues() const { return clues_; }

private:
    void add_to_box(int site, const SmallList& clues);

    std::vector<Box> boxes_;
    std::vector<Clue> clues_;
    std::vector<int> clue_at_;  // by site; valid for this graph's numbers
};

}  // namespace sweeper::solver
