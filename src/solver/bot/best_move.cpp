#include "solver/bot/best_move.hpp"

#include "engine/scatter.hpp"
#include "solver/bot/move_chooser.hpp"
#include "solver/bot/ranked_moves.hpp"

namespace sweeper::solver {
namespace {

// Where an opening is promised, one away from the edges opens more, and most so among many mines.
Point start_for_an_opening(const Board& board) {
    constexpr int dense_percent = 18;
    const Grid grid = board.grid();
    const int furthest = board.rules.mines * 100 > grid.cells() * dense_percent ? 3 : 2;
    const auto inset = [&](int side) { return std::min(furthest, (side - 1) / 4); };
    return board.cell_nearest({inset(grid.width), inset(grid.height)});
}

// With no room for an opening, the first click is only kept safe.
double win_chance_from(const Board& board, Point start, const Budget& budget) {
    Position position(board);
    const int cell = position.grid.index(start);
    if (has_room_for_opening(board.rules, start)) {
        position.cells[cell] = Cell::zero;
        const std::vector<RankedMove> moves = rank_moves(position, 1, {}, budget);
        return moves.empty() ? 1 : moves.front().win_chance.value_or(0);
    }
    const std::vector<RankedMove> moves = rank_moves(position, 1, {}, budget, cell);
    return moves.empty() ? 0 : moves.back().win_chance.value_or(0) / moves.back().safety;
}

}  // namespace

std::optional<int> best_move(const Position& position, const Budget& budget, const Effort& effort) {
    Knowledge knowledge(position);
    const std::optional<MoveChooser::Decision> decision =
        MoveChooser(effort).decide(knowledge, budget);
    if (!decision) return {};
    return knowledge.index_of(decision->site);
}

std::optional<int> best_move(const Position& position, const Analysis& analysis,
                             const Effort& effort, const Budget& budget) {
    return analysis.safe.empty() ? best_move(position, budget, effort) : analysis.safe.front();
}

Point strongest_start(const Board& board, const Budget& budget) {
    const Grid grid = board.grid();
    const bool opens = board.rules.first_click == FirstClick::opening;
    if (!is_small(grid, board.rules.mines) || board.rules.mode != Mode::classic)
        return opens ? start_for_an_opening(board) : board.cell_nearest({0, 0});
    // Keeping the first click safe helps every cell alike.
    if (!opens) return grid.point(best_move(Position(board), budget).value());

    Point best{};
    double best_chance = -1;
    for (int cell = 0; cell < grid.cells(); ++cell) {
        if (!board.has_cell(grid.point(cell))) continue;
        const double chance = win_chance_from(board, grid.point(cell), budget);
        if (chance <= best_chance) continue;
        best = grid.point(cell);
        best_chance = chance;
    }
    return best;
}

}  // namespace sweeper::solver
