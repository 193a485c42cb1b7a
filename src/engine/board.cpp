#include "engine/board.hpp"

#include <limits>

namespace sweeper {

Board::Board(const Rules& game_rules)
    : rules(game_rules), cells(rules.grid.cells(), Cell::covered), lives(rules.lives) {
    for (const int index : list_holes(rules.grid, rules.shape)) {
        cells[index] = Cell::hole;
        ++holes;
    }
}

Point Board::cell_nearest(Point point) const {
    if (has_cell(point)) return point;
    Point nearest;
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < grid().cells(); ++index) {
        const int distance = grid().squared_distance(point, grid().point(index));
        if (cells[index] == Cell::hole || distance >= least) continue;
        least = distance;
        nearest = grid().point(index);
    }
    return nearest;
}

Board Board::covered_again() const {
    Board fresh(rules);
    fresh.holes = holes;
    for (int index = 0; holes > 0 && index < grid().cells(); ++index) {
        if (cells[index] == Cell::hole) fresh.cells[index] = Cell::hole;
    }
    return fresh;
}

}  // namespace sweeper
