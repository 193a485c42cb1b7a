#include "dealer/brute_force.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>

namespace sweeper::test {
namespace {

CellSet unopened_cells(const Board& board) {
    CellSet cells = 0;
    for (int index = 0; index < board.grid().cells(); ++index) {
        const Cell cell = board.cells[index];
        if (is_unopened(cell)) cells |= 1U << index;
    }
    return cells;
}

}  // namespace

CellSet mines_of(const Layout& layout) {
    CellSet mines = 0;
    for (int index = 0; index < layout.grid().cells(); ++index) {
        if (layout.is_mine(index)) mines |= 1U << index;
    }
    return mines;
}

Layout layout_with(Grid grid, CellSet mines) {
    Layout layout(grid);
    for (int index = 0; index < grid.cells(); ++index) {
        layout.set_mine(index, (mines >> index & 1) != 0);
    }
    return layout;
}

std::vector<CellSet> fitting_layouts(const Board& board) {
    const Grid grid = board.grid();
    CellSet exploded = 0;
    std::vector<std::pair<CellSet, int>> numbers;
    for (int index = 0; index < grid.cells(); ++index) {
        if (board.cells[index] == Cell::exploded) exploded |= 1U << index;
        if (!is_number(board.cells[index])) continue;
        CellSet around = 0;
        grid.for_each_neighbour(grid.point(index), [&](int cell) { around |= 1U << cell; });
        numbers.emplace_back(around, number_of(board.cells[index]));
    }

    std::vector<CellSet> layouts;
    const CellSet unopened = unopened_cells(board);
    for (CellSet subset = unopened;; subset = (subset - 1) & unopened) {
        const CellSet mines = subset | exploded;
        const auto agrees = [&](std::pair<CellSet, int> number) {
            return std::popcount(mines & number.first) == number.second;
        };
        if (std::popcount(mines) == board.rules.mines &&
            std::all_of(numbers.begin(), numbers.end(), agrees)) {
            layouts.push_back(mines);
        }
        if (subset == 0) return layouts;
    }
}

CellSet provably_safe(const Board& board) {
    CellSet safe = unopened_cells(board);
    for (const CellSet mines : fitting_layouts(board)) safe &= ~mines;
    return safe;
}

CellSet provable_mines(const Board& board) {
    CellSet always = unopened_cells(board);
    for (const CellSet mines : fitting_layouts(board)) always &= mines;
    return always;
}

void EvennessTest::add(const std::vector<CellSet>& possible, const std::map<CellSet, int>& drawn) {
    double draws = 0;
    for (const auto& [mines, times] : drawn) {
        EXPECT_NE(std::find(possible.begin(), possible.end(), mines), possible.end());
        draws += times;
    }
    const double expected = draws / static_cast<double>(possible.size());
    for (const CellSet mines : possible) {
        const double off = (drawn.contains(mines) ? drawn.at(mines) : 0) - expected;
        statistic_ += off * off / expected;
    }
    freedom_ += static_cast<int>(possible.size()) - 1;
}

double EvennessTest::deviations() const {
    return (statistic_ - freedom_) / std::sqrt(2.0 * freedom_);
}

std::uint64_t fingerprint(const Layout& layout) {
    std::uint64_t digest = 0;
    for (int index = 0; index < layout.grid().cells(); ++index) {
        if (layout.is_mine(index)) digest = (digest ^ index) * 0x100000001B3ULL + 1;
    }
    return digest;
}

}  // namespace sweeper::test
