#pragma once

#include "engine/board.hpp"
#include "engine/layout.hpp"

namespace sweeper::play {

struct BoardMeasures {
    int openings = 0;     // connected groups of zeros
    int islands = 0;      // connected groups of numbers that touch no zero
    int bbbv = 0;         // 3BV: the fewest left clicks that win
    int bbbv_solved = 0;  // how many of those the board has done

    friend bool operator==(const BoardMeasures&, const BoardMeasures&) = default;
};

BoardMeasures measure_board(const Layout& layout, const Board& board);

}  // namespace sweeper::play
