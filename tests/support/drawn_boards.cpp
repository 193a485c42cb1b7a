#include "support/drawn_boards.hpp"

namespace sweeper::test {
namespace {

template <class Symbol>
Rows draw_rows(Grid grid, Symbol symbol) {
    Rows rows(grid.height);
    for (int index = 0; index < grid.cells(); ++index) rows[index / grid.width] += symbol(index);
    return rows;
}

}  // namespace

Layout layout_of(const Rows& rows, GridKind kind) {
    const Grid grid{static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), kind};
    Layout layout(grid);
    for (int index = 0; index < grid.cells(); ++index) {
        const char symbol = rows[index / grid.width].at(index % grid.width);
        layout.set_mine(index, symbol == '*');
        layout.set_muted(index, symbol == 'B');
        if (symbol == '#') layout.cut_hole(index);
    }
    return layout;
}

Rules fitted(Rules rules, const Layout& layout) {
    rules.grid = layout.grid();
    rules.mines = layout.mines();
    if (layout.holes() > 0) rules.shape = Shape::drawn;
    if (layout.muted() > 0) rules.silent = 1;
    return rules;
}

Game game_on(const Rows& rows, const Rules& rules) {
    const Layout layout = layout_of(rows, rules.grid.kind);
    Game game(fitted(rules, layout));
    game.lay(layout);
    return game;
}

Rows rows_of(const Board& board) {
    return draw_rows(board.grid(), [&](int index) { return symbol_of(board.cells[index]); });
}

Rows rows_of(const Layout& layout) {
    return draw_rows(layout.grid(), [&](int index) {
        return layout.is_mine(index)    ? '*'
               : layout.is_hole(index)  ? '#'
               : layout.is_muted(index) ? 'B'
                                        : '.';
    });
}

}  // namespace sweeper::test
