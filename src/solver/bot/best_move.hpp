#pragma once

#include <optional>

#include "solver/count/analysis.hpp"
#include "solver/deduce/position.hpp"
#include "solver/guess/effort.hpp"

namespace sweeper::solver {

// The index of the cell to open: a provably safe one if there is any, or else the guess most likely
// to win the game on one life. It depends on nothing but its arguments.
// Gives nothing if no layout fits or only mines are covered.
std::optional<int> best_move(const Position& position, const Budget& budget = {},
                             const Effort& effort = {});

// The same once the position has been analysed: of several safe cells, the first in reading order.
std::optional<int> best_move(const Position& position, const Analysis& analysis,
                             const Effort& effort = {}, const Budget& budget = {});

// The first click under the board's rules. On a small board that takes a search of the whole game.
Point strongest_start(const Board& board, const Budget& budget = {});

}  // namespace sweeper::solver
