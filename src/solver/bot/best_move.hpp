#pragma once

#include <optional>

#include "solver/count/budget.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::solver {

// The index of the cell to open: a provably safe one if there is any, or else the guess most likely
// to win the game on one life. It depends on nothing but the position and the budget.
// Gives nothing if no layout fits or only mines are covered.
std::optional<int> best_move(const Position& position, const Budget& budget = {});

// A corner is likeliest to be a zero. When a zero is promised, one further in opens more.
inline Point strongest_start(const Board& board) {
    const Rules& rules = board.rules;
    if (rules.first_click != FirstClick::opening) return board.cell_nearest({0, 0});
    const auto inset = [](int side) { return std::min(3, (side - 1) / 4); };
    return board.cell_nearest({inset(rules.grid.width), inset(rules.grid.height)});
}

}  // namespace sweeper::solver
