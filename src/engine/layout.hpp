#pragma once

#include <cstdint>
#include <vector>

#include "engine/grid.hpp"

namespace sweeper {

// Where the mines lie, with the number that each cell would show.
class Layout {
public:
    explicit Layout(Grid grid) : grid_(grid), cells_(grid.cells()) {}

    friend bool operator==(const Layout&, const Layout&) = default;

    Grid grid() const { return grid_; }
    int mines() const { return mines_; }
    bool is_mine(int index) const { return (cells_[index] & mine_bit) != 0; }
    int mines_around(int index) const { return cells_[index] & (mine_bit - 1); }
    // Safe, with no mine next to it.
    bool is_zero(int index) const { return cells_[index] == 0; }

    void set_mine(int index, bool mine = true);

private:
    static constexpr std::uint8_t mine_bit = 16;

    Grid grid_;
    int mines_ = 0;
    std::vector<std::uint8_t> cells_;
};

}  // namespace sweeper
