#pragma once

#include <deque>

#include "solver/deduce/position.hpp"

namespace sweeper::session {

// The position on the analysis board, and the way back through its changes.
class PositionEditor {
public:
    explicit PositionEditor(solver::Position position);

    const solver::Position& position() const { return position_; }
    // For a display.
    const Board& board() const { return board_; }
    // Goes up with every change.
    std::uint64_t revision() const { return revision_; }

    // With `joins_last`, the two are taken back together, like the cells of one stroke.
    void set_cell(int index, Cell cell, bool joins_last = false);
    void toggle_flag(int index);

    // A run of these is one change, and a cell that it crops comes back if the board grows again.
    void set_size(Grid grid, int mines);

    void replace(solver::Position position);

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    void undo();
    void redo();

private:
    void show(solver::Position position);

    solver::Position position_;
    Board board_{{}};
    std::deque<solver::Position> past_;
    std::deque<solver::Position> future_;
    bool is_resizing_ = false;
    std::uint64_t revision_ = 0;
};

}  // namespace sweeper::session
