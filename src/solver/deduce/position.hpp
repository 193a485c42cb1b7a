#pragma once

#include <optional>
#include <vector>

#include "engine/board.hpp"

namespace sweeper::solver {

// All that the solver is told. Open cells and holes are facts; any other cell counts as covered,
// since a flag is only an opinion.
struct Position {
    Position(Grid shape, int mine_total)
        : grid(shape), mines(mine_total), cells(grid.cells(), Cell::covered) {}
    explicit Position(const Board& board)
        : grid(board.grid()), mines(board.rules.mines), cells(board.cells) {}

    friend bool operator==(const Position&, const Position&) = default;

    bool is_covered(int index) const { return is_unopened(cells[index]); }

    // A covered cell of its own that has exploded on a later board.
    std::optional<int> cell_hit_by(const Board& later) const {
        for (int index = 0; index < grid.cells(); ++index) {
            if (is_covered(index) && later.cells[index] == Cell::exploded) return index;
        }
        return std::nullopt;
    }

    // Makes facts of the flags, and returns where they were.
    std::vector<int> trust_flags() {
        std::vector<int> flags;
        for (int index = 0; index < grid.cells(); ++index) {
            if (cells[index] != Cell::flag) continue;
            cells[index] = Cell::exploded;
            flags.push_back(index);
        }
        return flags;
    }

    Grid grid;
    int mines;  // exploded ones included
    std::vector<Cell> cells;
};

}  // namespace sweeper::solver
