#include "engine/game.hpp"

#include <numeric>
#include <stdexcept>
#include <utility>

namespace sweeper {
namespace {

const Rules& checked(const Rules& rules) {
    if (!find_problems(rules).empty()) throw std::invalid_argument("the rules cannot be played");
    return rules;
}

bool agrees(const Layout& layout, int index, Cell shown) {
    if (shown == Cell::exploded) return layout.is_mine(index);
    if (shown == Cell::hole || layout.is_hole(index))
        return shown == Cell::hole && layout.is_hole(index);
    return !is_open_and_safe(shown) || (!layout.is_mine(index) && layout.shown(index) == shown);
}

void require_agreement(const Layout& layout, int index, Cell shown) {
    if (!agrees(layout, index, shown))
        throw std::invalid_argument("the layout disagrees with an open cell");
}

Cell final_look(Cell shown, bool mine, State outcome) {
    if (mine && can_open(shown)) return outcome == State::won ? Cell::flag : Cell::mine;
    if (!mine && shown == Cell::flag) return Cell::wrong_flag;
    return shown;
}

}  // namespace

Rules rules_for(const Layout& layout) {
    const int cells = std::max(layout.grid().cells() - layout.holes(), 1);
    const auto silent = static_cast<int>((std::int64_t{100} * layout.muted() + cells - 1) / cells);
    return {.grid = layout.grid(),
            .mines = layout.mines(),
            .shape = layout.holes() > 0 ? Shape::drawn : Shape::full,
            .silent = std::min(silent, max_silent)};
}

Game::Game(const Rules& rules) : board_(checked(rules)) {}

void Game::lay(Layout layout) {
    if (layout.grid() != board_.grid() || layout.mines() != rules().mines ||
        layout.safe_cells() < 1 || (layout.muted() > 0 && rules().silent == 0)) {
        throw std::invalid_argument("the layout does not fit the rules");
    }
    if (rules().shape == Shape::drawn && !layout_) take_holes(layout);
    int flagged_mines = 0;
    if (board_.state != State::ready || board_.flags + board_.holes + layout.holes() > 0) {
        for (int index = 0; index < layout.grid().cells(); ++index) {
            const Cell shown = board_.cells[index];
            require_agreement(layout, index, shown);
            if (shown == Cell::flag && layout.is_mine(index)) ++flagged_mines;
        }
    }
    flagged_mines_ = flagged_mines;
    layout_ = std::move(layout);
}

// A mark that is in the way stays, and then disagrees with the layout.
void Game::take_holes(const Layout& layout) {
    for (int index = 0; index < layout.grid().cells(); ++index) {
        if (layout.is_hole(index) && board_.cells[index] == Cell::covered)
            board_.cells[index] = Cell::hole;
    }
    board_.holes = layout.holes();
}

void Game::toggle_mines(std::span<const int> cells, std::span<const int> muted) {
    const Grid grid = board_.grid();
    if (layout_ && !muted.empty()) throw std::invalid_argument("cells are muted only once");
    Layout& layout = layout_ ? *layout_ : layout_.emplace(grid, rules().shape);
    const auto require_cell = [&](int index) {
        if (layout.is_hole(index)) throw std::invalid_argument("the layout uses a hole");
    };
    for (const int index : muted) {
        require_cell(index);
        layout.set_muted(index);
    }
    for (const int index : cells) {
        require_cell(index);
        layout.set_mine(index, !layout.is_mine(index));
        if (board_.cells[index] == Cell::flag) flagged_mines_ += layout.is_mine(index) ? 1 : -1;
    }
    if (layout.mines() != rules().mines)
        throw std::invalid_argument("the layout does not fit the rules");
    if (board_.state == State::ready) return;
    const auto check = [&](int index) { require_agreement(layout, index, board_.cells[index]); };
    for (const int index : cells) {
        check(index);
        grid.for_each_neighbour(grid.point(index), check);
    }
}

Refusal Game::check(Move move) const {
    if (board_.is_over()) return Refusal::game_over;
    if (!board_.grid().contains(move.at)) return Refusal::off_board;
    const Cell cell = board_.at(move.at);
    if (cell == Cell::hole) return Refusal::hole;
    if (move.action == Action::chord) return check_chord(move.at);
    if (!is_unopened(cell)) return Refusal::already_open;
    return move.action == Action::open && cell == Cell::flag ? Refusal::flagged : Refusal::none;
}

Refusal Game::check_chord(Point at) const {
    if (!is_number(board_.at(at))) return Refusal::not_a_number;
    int marked = 0;
    int closed = 0;
    board_.grid().for_each_neighbour(at, [&](int index) {
        const Cell cell = board_.cells[index];
        if (cell == Cell::flag || cell == Cell::exploded) ++marked;
        if (can_open(cell)) ++closed;
    });
    if (marked != number_of(board_.at(at))) return Refusal::flags_differ;
    return closed == 0 ? Refusal::nothing_to_open : Refusal::none;
}

std::vector<int> Game::targets(Move move) const {
    std::vector<int> cells;
    if (move.action == Action::open) cells.push_back(board_.grid().index(move.at));
    if (move.action == Action::chord) {
        board_.grid().for_each_neighbour(move.at, [&](int index) {
            if (can_open(board_.cells[index])) cells.push_back(index);
        });
    }
    return cells;
}

MoveResult Game::apply(Move move) {
    MoveResult result{.refusal = check(move)};
    if (!result.accepted()) return result;

    const int index = board_.grid().index(move.at);
    if (move.action == Action::mark) {
        cycle_mark(index, result);
    } else {
        if (!layout_) throw std::logic_error("a cell was opened before the mines were laid");
        board_.state = State::playing;
        if (move.action == Action::open) {
            open(index, result);
        } else {
            for (const int target : targets(move)) open(target, result);
        }
        if (floods_clear_flags_) open_flags_beside_zeros(result);
        result.opened = static_cast<int>(result.changed.size() - result.exploded.size());
        board_.opened += result.opened;
    }
    settle(result);
    return result;
}

void Game::cycle_mark(int index, MoveResult& result) {
    Cell& cell = board_.cells[index];
    const int step = cell == Cell::covered ? 1 : cell == Cell::flag ? -1 : 0;
    board_.flags += step;
    if (layout_ && layout_->is_mine(index)) flagged_mines_ += step;

    if (cell == Cell::covered) {
        cell = Cell::flag;
    } else {
        cell = cell == Cell::flag && rules().question_marks ? Cell::question : Cell::covered;
    }
    result.changed.push_back(index);
}

void Game::open(int index, MoveResult& result) {
    Cell& cell = board_.cells[index];
    if (!can_open(cell)) return;  // an earlier flood of the same chord reached it
    if (layout_->is_zero(index)) {
        flood(index, result);
        return;
    }
    result.changed.push_back(index);
    if (layout_->is_mine(index)) {
        cell = Cell::exploded;
        ++board_.exploded;
        board_.lives = std::max(0, board_.lives - rules().damage);
        result.exploded.push_back(index);
    } else {
        cell = layout_->shown(index);
    }
}

// The list of changes is also the list of cells to go on from.
void Game::flood(int start, MoveResult& result) {
    const Grid grid = board_.grid();
    if (grid.kind == GridKind::square) return flood_squares(start, result);

    const auto uncover = [&](int index) {
        if (!can_open(board_.cells[index])) return;
        board_.cells[index] = layout_->shown(index);
        result.changed.push_back(index);
    };
    std::size_t next = result.changed.size();
    for (uncover(start); next < result.changed.size(); ++next) {
        const int index = result.changed[next];
        if (layout_->is_zero(index)) grid.for_each_neighbour(grid.point(index), uncover);
    }
}

// Opens whole runs of zeros along a row, which keeps the work list short and memory in order.
void Game::flood_squares(int start, MoveResult& result) {
    const Grid grid = board_.grid();
    const Layout& layout = *layout_;
    Cell* const cells = board_.cells.data();
    const auto floods = [&](int index) { return can_open(cells[index]) && layout.is_zero(index); };
    std::vector<int> runs{start};

    const auto open_border = [&](int first, int last) {
        bool in_run = false;
        for (int index = first; index <= last; ++index) {
            const bool zero = floods(index);
            if (zero && !in_run) runs.push_back(index);
            in_run = zero;
            if (zero || !can_open(cells[index])) continue;
            cells[index] = layout.shown(index);
            result.changed.push_back(index);
        }
    };

    while (!runs.empty()) {
        int first = runs.back();
        runs.pop_back();
        if (!floods(first)) continue;

        const int row_start = first - first % grid.width;
        const int row_end = row_start + grid.width - 1;
        int last = first;
        while (first > row_start && floods(first - 1)) --first;
        while (last < row_end && floods(last + 1)) ++last;

        std::fill(cells + first, cells + last + 1, Cell::zero);
        const int length = last - first + 1;
        result.changed.resize(result.changed.size() + length);
        std::iota(result.changed.end() - length, result.changed.end(), first);

        const int left = std::max(first - 1, row_start);
        const int right = std::min(last + 1, row_end);
        open_border(left, left);
        open_border(right, right);
        if (row_start > 0) open_border(left - grid.width, right - grid.width);
        if (row_end + 1 < grid.cells()) open_border(left + grid.width, right + grid.width);
    }
}

// What opens here joins the list that is being walked, so the flood goes on behind each flag.
void Game::open_flags_beside_zeros(MoveResult& result) {
    const Grid grid = board_.grid();
    for (std::size_t next = 0; next < result.changed.size() && board_.flags > 0; ++next) {
        if (board_.cells[result.changed[next]] != Cell::zero) continue;
        grid.for_each_neighbour(grid.point(result.changed[next]), [&](int index) {
            if (board_.cells[index] != Cell::flag) return;
            board_.cells[index] = Cell::covered;
            --board_.flags;
            ++result.flags_cleared;
            open(index, result);
        });
    }
}

void Game::settle(MoveResult& result) {
    const bool flags_are_the_mines =
        layout_ && flagged_mines_ == board_.flags && board_.mines_left() == 0;
    if (board_.lives == 0) {
        finish(State::lost, result);
    } else if (board_.opened == board_.safe_cells() ||
               (rules().win_by_flags && flags_are_the_mines)) {
        finish(State::won, result);
    }
}

void Game::finish(State outcome, MoveResult& result) {
    board_.state = outcome;
    if (outcome == State::won) board_.flags = rules().mines - board_.exploded;
    const int count = board_.grid().cells();
    Cell* const cells = board_.cells.data();
    for (int index = 0; index < count; ++index) {
        if (is_number(cells[index])) continue;
        const Cell look = final_look(cells[index], layout_->is_mine(index), outcome);
        if (look == cells[index]) continue;
        cells[index] = look;
        result.changed.push_back(index);
    }
}

}  // namespace sweeper
