#include "formats/boards/text_board.hpp"

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "engine/rules.hpp"

namespace sweeper::formats {
namespace {

// Appends the row's cells and returns how many it has.
int read_board_row(std::string_view row, int line, std::vector<bool>& mines) {
    int width = 0;
    while (!row.empty()) {
        const char32_t character = text::take_character(row);
        if (text::is_blank(character)) continue;
        if (character != '*' && character != '.') {
            std::string found;
            text::append_character(found, character);
            throw Error({"board.bad_character", {{"line", line}, {"found", found}}});
        }
        if (++width > max_side) {
            throw Error(describe(out_of_range("width", 1, max_side)));
        }
        mines.push_back(character == '*');
    }
    return width;
}

}  // namespace

Layout parse_text_board(std::string_view bytes) {
    const std::string decoded = text::decode_file(bytes);
    std::string_view rest = decoded;
    std::vector<bool> mines;
    Grid grid;
    for (int line = 1; !rest.empty(); ++line) {
        const int width = read_board_row(text::take_line(rest), line, mines);
        if (width == 0) continue;
        if (grid.height > 0 && width != grid.width) {
            throw Error(
                {"board.ragged", {{"line", line}, {"count", width}, {"expected", grid.width}}});
        }
        grid.width = width;
        if (++grid.height > max_side) {
            throw Error(describe(out_of_range("height", 1, max_side)));
        }
    }
    if (mines.empty()) throw Error({"board.empty"});

    Layout layout(grid);
    for (int index = 0; index < grid.cells(); ++index) layout.set_mine(index, mines[index]);
    return layout;
}

}  // namespace sweeper::formats
