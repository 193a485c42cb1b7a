#include "engine/layout.hpp"

namespace sweeper {

void Layout::set_mine(int index, bool mine) {
    if (is_mine(index) == mine) return;
    const int step = mine ? 1 : -1;
    mines_ += step;
    std::uint8_t* const cells = cells_.data();
    cells[index] ^= mine_bit;
    grid_.for_each_neighbour(grid_.point(index), [=](int neighbour) {
        cells[neighbour] = static_cast<std::uint8_t>(cells[neighbour] + step);
    });
}

}  // namespace sweeper
