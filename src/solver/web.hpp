#pragma once

#include <array>
#include <span>
#include <vector>

#include "solver/knowledge.hpp"

namespace sweeper::solver {

// A list of at most eight, which is all that one cell can touch.
class Few {
public:
    void push_back(int item) { items_[size_++] = item; }
    int size() const { return size_; }
    int operator[](int at) const { return items_[at]; }
    const int* begin() const { return items_.data(); }
    const int* end() const { return items_.data() + size_; }

private:
    std::array<int, 8> items_{};
    int size_ = 0;
};

// A connected set of numbers and the unknown cells they touch. Cells that touch the same numbers
// are interchangeable and form one box.
class Web {
public:
    struct Box {
        Few sites;
        Few clues;
    };

    struct Clue {
        int need;
        int cells;
        Few boxes;
    };

    void weave(const Knowledge& knowledge, std::span<const int> numbers);

    const std::vector<Box>& boxes() const { return boxes_; }
    const std::vector<Clue>& clues() const { return clues_; }

private:
    void add_to_box(int site, const Few& clues);

    std::vector<Box> boxes_;
    std::vector<Clue> clues_;
    std::vector<int> clue_at_;  // by site; valid for this web's numbers
};

}  // namespace sweeper::solver
