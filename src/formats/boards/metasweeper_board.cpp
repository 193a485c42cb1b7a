#include "formats/boards/metasweeper_board.hpp"

#include <map>

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "formats/boards/shown_layout.hpp"
#include "formats/boards/text_board.hpp"
#include "formats/community/imported.hpp"

namespace sweeper::formats {
namespace {

struct BoardSection {
    int first_line = 0;
    std::string rows;  // a comment is left as an empty line
};

struct BoardParts {
    std::map<std::string, std::string_view> values;
    std::map<std::string, BoardSection> sections;

    int number(const std::string& key, std::optional<int> fallback = {}) const {
        const auto found = values.find(key);
        const auto value = found == values.end() ? fallback : text::parse_int(found->second);
        if (!value) throw Error({"replay.missing_key", {{"key", key}}});
        return *value;
    }
};

std::optional<Cell> viewed_cell(char32_t symbol) {
    constexpr std::u32string_view covered = U"U?#⬜❓❌";  // a wrong flag among them
    constexpr std::u32string_view mines = U"FX@*🚩💥💣";
    if (symbol >= '0' && symbol <= '8') return number_cell(static_cast<int>(symbol - '0'));
    if (covered.find(symbol) != std::u32string_view::npos) return Cell::covered;
    if (mines.find(symbol) != std::u32string_view::npos) return Cell::flag;
    return std::nullopt;
}

// A row of the view may begin with the # of a wrong flag.
bool is_board_comment(std::string_view line) {
    return line.starts_with('#') &&
           line.find_first_not_of("012345678UF?X@#*") != std::string_view::npos;
}

BoardParts split_board_parts(std::string_view rest) {
    BoardParts parts;
    BoardSection* section = nullptr;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = text::trim(text::take_line(rest));
        if (line.starts_with('[') && line.ends_with(']')) {
            const auto [entry, is_new] =
                parts.sections.try_emplace(text::lowercase(line), BoardSection{number + 1});
            if (!is_new)
                throw Error({"replay.bad_line", {{"line", number}, {"text", text::excerpt(line)}}});
            section = &entry->second;
        } else if (section != nullptr) {
            section->rows.append(is_board_comment(line) ? "" : line) += '\n';
        } else if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
            parts.values[text::lowercase(text::trim(line.substr(0, colon)))] =
                line.substr(colon + 1);
        }
    }
    return parts;
}

[[noreturn]] void fail_on_stated_size(Grid stated) {
    throw Error({"board.other_size", {{"width", stated.width}, {"height", stated.height}}});
}

solver::Position read_board_view(const BoardSection& view, Grid grid, int mines) {
    solver::Position position(grid, mines);
    position.cells.clear();
    std::string_view rest = view.rows;
    for (int number = view.first_line; !rest.empty(); ++number) {
        const std::string_view line = text::take_line(rest);
        const std::size_t before = position.cells.size();
        for (std::string_view row = line; !row.empty();) {
            const char32_t symbol = text::take_character(row);
            if (text::is_blank(symbol) || is_keycap_mark(symbol)) continue;
            const std::optional<Cell> cell = viewed_cell(symbol);
            if (!cell)
                throw Error({"replay.bad_line", {{"line", number}, {"text", text::excerpt(line)}}});
            position.cells.push_back(*cell);
        }
        const auto width = static_cast<int>(position.cells.size() - before);
        if (width != 0 && width != grid.width) fail_on_stated_size(grid);
    }
    if (std::ssize(position.cells) != grid.cells()) fail_on_stated_size(grid);
    return position;
}

}  // namespace

bool is_metasweeper_board(std::string_view written) {
    const std::string lower = text::lowercase(written);
    const auto holds = [&](std::string_view mark) { return lower.find(mark) != std::string::npos; };
    return holds("minesweeper-board") || holds("[real]") || holds("[view]");
}

Layout read_metasweeper_board(std::string_view written) {
    const BoardParts parts = split_board_parts(written);
    if (const auto real = parts.sections.find("[real]"); real != parts.sections.end()) {
        Layout layout =
            parse_text_board(real->second.rows, GridKind::square, real->second.first_line);
        const Grid stated{parts.number("columns", layout.grid().width),
                          parts.number("rows", layout.grid().height)};
        if (layout.grid() != stated) fail_on_stated_size(stated);
        require_mine_count(layout, parts.number("mines", layout.mines()));
        return layout;
    }
    const auto view = parts.sections.find("[view]");
    if (view == parts.sections.end()) ByteReader::fail_as_cut();
    const Rules stated{.grid = {parts.number("columns"), parts.number("rows")},
                       .mines = parts.number("mines")};
    require_playable(stated);
    return layout_shown_by(read_board_view(view->second, stated.grid, stated.mines));
}

}  // namespace sweeper::formats
