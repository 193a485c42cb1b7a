#include "engine/layout.hpp"

namespace sweeper {

Layout::Layout(Grid grid, Shape shape) : grid_(grid), cells_(grid.cells()) {
    for (const int index : list_holes(grid, shape)) cut_hole(index);
}

void Layout::set_mine(int index, bool mine) {
    if (is_mine(index) == mine) return;
    const int step = mine ? 1 : -1;
    mines_ += step;
    std::uint8_t* const cells = cells_.data();
    cells[index] ^= mine_bit;
    const auto tell = [=](int neighbour) {
        cells[neighbour] = static_cast<std::uint8_t>(cells[neighbour] + step);
    };
    const Grid grid = grid_;
    const Point at = grid.point(index);
    if (grid.kind != GridKind::square || !grid.contains({at.x - 1, at.y - 1}) ||
        !grid.contains({at.x + 1, at.y + 1}))
        return grid.for_each_neighbour(at, tell);
    // Most of a large deal is spent here, away from any edge.
    for (const Point way : directions_around) tell(index + grid.index(way));
}

void Layout::set_muted(int index, bool muted) {
    if (is_muted(index) == muted) return;
    muted_ += muted ? 1 : -1;
    cells_[index] ^= mute_bit;
}

void Layout::cut_hole(int index) {
    holes_ += is_hole(index) ? 0 : 1;
    cells_[index] |= hole_bit;
}

Layout Layout::ground() const {
    Layout bare = *this;
    bare.mines_ = 0;
    for (std::uint8_t& cell : bare.cells_) cell &= mute_bit | hole_bit;
    return bare;
}

Layout Layout::with_mines_of(const Layout& other) const {
    Layout both = ground();
    both.mines_ = other.mines_;
    std::transform(both.cells_.begin(), both.cells_.end(), other.cells_.begin(),
                   both.cells_.begin(), [](std::uint8_t own, std::uint8_t theirs) {
                       return static_cast<std::uint8_t>(own | (theirs & (2 * mine_bit - 1)));
                   });
    return both;
}

}  // namespace sweeper
