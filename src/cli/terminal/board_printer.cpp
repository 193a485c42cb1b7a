#include "cli/terminal/board_printer.hpp"

#include <fmt/format.h>

namespace sweeper::cli {
namespace {

struct Glyph {
    char symbol;
    std::string_view colour;  // the parameters of an ANSI colour sequence
};

constexpr std::array<Glyph, cell_kinds> glyphs{{
    {'.', "2"},
    {'1', "1;34"},
    {'2', "1;32"},
    {'3', "1;31"},
    {'4', "1;35"},
    {'5', "1;33"},
    {'6', "1;36"},
    {'7', "1"},
    {'8', "1"},
    {'#', "0"},
    {'F', "1;7;33"},
    {'?', "1;7"},
    {'X', "1;97;41"},
    {'*', "1;31"},
    {'W', "1;97;45"},
}};
constexpr Glyph start_glyph{'@', "1;7;32"};

// After the end, the safe cells that were never opened show their numbers too.
Glyph glyph_at(const play::Round& round, Point at) {
    const Board& board = round.board();
    const Cell cell = board.at(at);
    if (can_open(cell) && board.is_over()) {
        int mines = 0;
        board.grid().for_each_neighbour(at, [&](int index) {
            const Cell next = board.cells[index];
            if (next == Cell::mine || next == Cell::flag || next == Cell::exploded) ++mines;
        });
        return {glyphs[mines].symbol, "2"};
    }
    const bool is_start =
        cell == Cell::covered && board.state == State::ready && round.setup().start == at;
    return is_start ? start_glyph : glyphs[static_cast<int>(cell)];
}

int digits_of(int number) {
    return static_cast<int>(std::to_string(number).size());
}

}  // namespace

std::string draw_board(const play::Round& round, bool colour) {
    const Grid grid = round.board().grid();
    const int margin = digits_of(grid.height);
    const int pitch = digits_of(grid.width) + 1;

    std::string drawing(margin + 2, ' ');
    for (int x = 0; x < grid.width; ++x) drawing += fmt::format("{:>{}}", x + 1, pitch);
    drawing += fmt::format("\n{:{}} +{:-<{}}\n", "", margin, "", grid.width * pitch);
    for (int y = 0; y < grid.height; ++y) {
        drawing += fmt::format("{:>{}} |", y + 1, margin);
        for (int x = 0; x < grid.width; ++x) {
            const Glyph glyph = glyph_at(round, {x, y});
            drawing.append(pitch - 1, ' ');
            if (colour) {
                drawing += fmt::format("\x1b[{}m{}\x1b[0m", glyph.colour, glyph.symbol);
            } else {
                drawing += glyph.symbol;
            }
        }
        drawing += '\n';
    }
    return drawing;
}

}  // namespace sweeper::cli
