#include "formats/boards/any_board.hpp"

#include <algorithm>
#include <charconv>

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "formats/boards/board_code.hpp"
#include "formats/boards/checked_text.hpp"
#include "formats/boards/chosen_board.hpp"
#include "formats/boards/mbf.hpp"
#include "formats/boards/metasweeper_board.hpp"
#include "formats/boards/pttacg_link.hpp"
#include "formats/boards/shown_layout.hpp"
#include "formats/boards/tatham_id.hpp"
#include "formats/boards/text_board.hpp"
#include "formats/boards/text_position.hpp"

namespace sweeper::formats {
namespace {

std::string_view first_written_line(std::string_view written) {
    written = text::trim(written);
    return text::trim(text::take_line(written));
}

// Undoes what mail, chat and browsers do to a link: wrapping, quoting and escapes such as %3A.
std::string bare_link(std::string_view rest) {
    constexpr std::u32string_view quotes = U"<>\"'`";
    std::string link;
    while (!rest.empty()) {
        char32_t character = text::take_character(rest);
        unsigned escaped = 0;
        if (character == '%' && rest.size() >= 2 &&
            std::from_chars(rest.data(), rest.data() + 2, escaped, 16).ptr == rest.data() + 2) {
            character = escaped;
            rest.remove_prefix(2);
        }
        if (text::is_blank(character) || quotes.find(character) != std::u32string_view::npos)
            continue;
        text::append_character(link, character);
    }
    return text::lowercase(link);
}

// 1X2X1 may be a row of a grid as well, but only if the rest is such rows.
bool begins_as_position(std::string_view written) {
    const std::string_view line = first_written_line(written);
    return is_position_header(line) && (line.find('x') != std::string_view::npos ||
                                        written.find_first_of("HhFf") != std::string_view::npos);
}

// Nothing for a grid, which has no mark of its own.
std::optional<play::Setup> read_marked_board(std::string_view written, GridKind kind,
                                             Progress& progress) {
    if (is_checked_text(written)) return read_board_code(written, progress);
    if (is_metasweeper_board(written)) return chosen_board(read_metasweeper_board(written));
    if (begins_as_position(written))
        return chosen_board(layout_shown_by(parse_position(written, kind)));
    if (written.find_first_of(":#=%") == std::string_view::npos) return std::nullopt;
    const std::string link = bare_link(written);
    if (is_tatham_id(link)) return read_tatham_id(link);
    if (is_pttacg_link(link)) return chosen_board(read_pttacg_link(link));
    return std::nullopt;
}

// A first line may name the kind of grid. It is then blanked, so that the lines keep their numbers.
std::optional<GridKind> take_grid_line(std::string& written) {
    const std::string_view line = first_written_line(written);
    const std::optional<int> named = text::find_name(grid_names, line);
    if (!named) return std::nullopt;
    written.erase(static_cast<std::size_t>(line.data() - written.data()), line.size());
    return static_cast<GridKind>(*named);
}

// Such as "..*. ....", which is one row or two that have lost their line break.
bool may_be_joined_rows(std::string_view line) {
    const std::vector<std::string_view> groups = text::split(line, " \t");
    return groups.size() > 1 &&
           std::all_of(groups.begin(), groups.end(), [&](std::string_view group) {
               return group.size() > 1 && group.size() == groups[0].size() && !group.ends_with(',');
           });
}

}  // namespace

play::Setup read_board_file(std::string_view bytes, Progress& progress, GridKind kind) {
    if (is_mbf(bytes)) return chosen_board(read_mbf(bytes));
    std::string written = text::decode_file(bytes);
    const auto is_binary = [](char byte) { return static_cast<unsigned char>(byte) < '\t'; };
    if (std::any_of(written.begin(), written.end(), is_binary)) throw Error({"file.unknown_kind"});
    kind = take_grid_line(written).value_or(kind);
    std::optional<play::Setup> board = read_marked_board(written, kind, progress);
    return board ? std::move(*board) : chosen_board(parse_text_board(written, kind));
}

play::Setup read_pasted_board(std::string_view given, Progress& progress) {
    std::string pasted(given);
    const GridKind kind = take_grid_line(pasted).value_or(GridKind::square);
    if (std::optional<play::Setup> board = read_marked_board(pasted, kind, progress))
        return std::move(*board);
    const std::string_view line = first_written_line(pasted);
    if (line == text::trim(pasted)) {
        std::string_view rest = line;
        if (rest.empty() || !begins_a_grid_row(text::take_character(rest)))
            throw Error({"code.none"});
        if (may_be_joined_rows(line)) throw Error({"board.ambiguous"});
    }
    Layout layout = parse_text_board(pasted, kind);
    if (layout.mines() == 0) throw Error({"board.ambiguous"});
    return chosen_board(std::move(layout));
}

std::optional<solver::Position> read_unsolved_position(std::string_view bytes, GridKind kind) {
    if (is_mbf(bytes)) return std::nullopt;
    std::string written = text::decode_file(bytes);
    kind = take_grid_line(written).value_or(kind);
    if (!begins_as_position(written)) return std::nullopt;
    solver::Position position = parse_position(written, kind);
    try {
        chosen_board(layout_shown_by(position));
        return std::nullopt;
    } catch (const Error&) {
        return position;
    }
}

}  // namespace sweeper::formats
