#include "session/analysis/position_editor.hpp"

#include <algorithm>

namespace sweeper::session {
namespace {

// Of all earlier positions together.
constexpr std::size_t most_cells_kept = 64'000'000;

// What a finished game shows of its mines is no part of a position, and nor is a question mark.
Cell plain(Cell cell) {
    if (cell == Cell::wrong_flag) return Cell::flag;
    return cell == Cell::mine || cell == Cell::question ? Cell::covered : cell;
}

}  // namespace

PositionEditor::PositionEditor(solver::Position position) : position_(position) {
    show(std::move(position));
}

void PositionEditor::show(solver::Position position) {
    position_ = std::move(position);
    std::ranges::transform(position_.cells, position_.cells.begin(), plain);
    const auto count = [&](Cell cell) {
        return static_cast<int>(std::ranges::count(position_.cells, cell));
    };
    const int holes = count(Cell::hole);
    board_ = Board({.grid = position_.grid,
                    .mines = position_.mines,
                    .shape = holes > 0 ? Shape::drawn : Shape::full});
    board_.cells = position_.cells;
    board_.state = State::playing;
    board_.holes = holes;
    board_.flags = count(Cell::flag);
    board_.exploded = count(Cell::exploded);
    board_.opened = static_cast<int>(std::ranges::count_if(position_.cells, is_open_and_safe));
    is_resizing_ = false;
    ++revision_;
}

void PositionEditor::replace(solver::Position position) {
    if (position == position_) return;
    future_.clear();
    past_.push_back(position_);
    std::size_t cells = 0;
    for (const solver::Position& each : past_) cells += each.cells.size();
    for (; cells > most_cells_kept; past_.pop_front()) cells -= past_.front().cells.size();
    show(std::move(position));
}

void PositionEditor::set_cell(int index, Cell cell, bool joins_last) {
    solver::Position changed = position_;
    changed.cells[index] = cell;
    joins_last ? show(std::move(changed)) : replace(std::move(changed));
}

void PositionEditor::toggle_flag(int index) {
    set_cell(index, position_.cells[index] == Cell::flag ? Cell::covered : Cell::flag);
}

void PositionEditor::set_size(Grid grid, int mines) {
    if (grid == position_.grid && mines == position_.mines) return;
    const solver::Position& before = is_resizing_ ? past_.back() : position_;
    solver::Position resized(grid, mines);
    for (int y = 0; y < std::min(grid.height, before.grid.height); ++y) {
        std::copy_n(&before.cells[before.grid.index({0, y})],
                    std::min(grid.width, before.grid.width), &resized.cells[grid.index({0, y})]);
    }
    is_resizing_ ? show(std::move(resized)) : replace(std::move(resized));
    is_resizing_ = true;
}

void PositionEditor::undo() {
    if (!can_undo()) return;
    future_.push_back(position_);
    show(std::move(past_.back()));
    past_.pop_back();
}

void PositionEditor::redo() {
    if (!can_redo()) return;
    past_.push_back(position_);
    show(std::move(future_.back()));
    future_.pop_back();
}

}  // namespace sweeper::session
