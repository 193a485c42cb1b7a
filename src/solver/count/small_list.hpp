#pragma once

#include <array>

namespace sweeper::solver {

// A list of at most eight, which is all that one cell can touch.
class SmallList {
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

}  // namespace sweeper::solver
