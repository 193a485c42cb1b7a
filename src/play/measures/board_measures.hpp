#pragma once

#include <vector>

#include "engine/board.hpp"
#include "engine/layout.hpp"

namespace sweeper::play {

struct BoardMeasures {
    int openings = 0;     // connected groups of zeros
    int islands = 0;      // connected groups of numbers and silent cells that touch no zero
    int bbbv = 0;         // 3BV: the fewest left clicks that win
    int bbbv_solved = 0;  // how many of those the board has done

    friend bool operator==(const BoardMeasures&, const BoardMeasures&) = default;
};

BoardMeasures measure_board(const Layout& layout, const Board& board);

// For each cell the unit of 3BV that it belongs to, counted from 0: an opening's zeros share one,
// and a lone number has its own. Other cells have no_unit.
constexpr int no_unit = -1;
std::vector<int> bbbv_units(const Layout& layout);

}  // namespace sweeper::play
