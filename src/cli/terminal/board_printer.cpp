#include "cli/terminal/board_printer.hpp"

#include <fmt/format.h>

#include <functional>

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
    {'B', "2"},
    {' ', "0"},
}};
constexpr Glyph start_glyph{'@', "1;7;32"};

// After the end, the safe cells that were never opened show their numbers too.
Glyph glyph_at(const play::Round& round, Point at) {
    const Board& board = round.board();
    const Cell cell = board.at(at);
    if (can_open(cell) && board.is_over()) {
        if (round.layout().value().is_muted(board.grid().index(at))) return {'B', "2"};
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

// Every other row of hexagons sits half a cell to the right. A board that wraps has a rim of the
// far side's cells, behind a dotted line.
std::string draw_cells(Grid grid, bool colour, const std::function<Glyph(Point)>& glyph_of) {
    const int margin = digits_of(grid.height);
    const int narrowest = digits_of(grid.width) + 1;
    const int pitch = grid.kind == GridKind::hex ? narrowest + narrowest % 2 : narrowest;
    const int rim = grid.wraps() ? 1 : 0;
    const auto is_seam = [&](int place, int side) {
        return rim > 0 && (place == 0 || place == side);
    };

    std::string drawing(margin + 2, ' ');
    for (int x = -rim; x < grid.width + rim; ++x) {
        drawing += fmt::format("{}{:>{}}", is_seam(x, grid.width) ? "  " : "",
                               wrapped(x, grid.width) + 1, pitch);
    }
    const auto length = drawing.size() - margin - 2;
    drawing += fmt::format("\n{:{}} +{:-<{}}\n", "", margin, "", length);
    for (int y = -rim; y < grid.height + rim; ++y) {
        if (is_seam(y, grid.height))
            drawing += fmt::format("{:{}} |{::<{}}\n", "", margin, "", length);
        drawing += fmt::format("{:>{}} |", wrapped(y, grid.height) + 1, margin);
        drawing.append(grid.is_shifted(y) ? pitch / 2 : 0, ' ');
        for (int x = -rim; x < grid.width + rim; ++x) {
            const Glyph glyph = glyph_of({wrapped(x, grid.width), wrapped(y, grid.height)});
            if (is_seam(x, grid.width)) drawing += " :";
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

}  // namespace

std::string draw_board(const play::Round& round, bool colour) {
    return draw_cells(round.board().grid(), colour, [&](Point at) { return glyph_at(round, at); });
}

std::string draw_position(const solver::Position& position, bool colour) {
    return draw_cells(position.grid, colour, [&](Point at) {
        return glyphs[static_cast<int>(position.cells[position.grid.index(at)])];
    });
}

}  // namespace sweeper::cli
