#include "formats/boards/text_position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "engine/rules.hpp"

namespace sweeper::formats {
namespace {

struct PositionHeader {
    Grid grid;
    int mines;
};

std::optional<PositionHeader> parse_position_header(std::string_view line) {
    const std::vector<std::string_view> pieces = text::split(line, "xX");
    if (pieces.size() != 3) return {};
    const std::optional<int> width = text::parse_int(pieces[0]);
    const std::optional<int> height = text::parse_int(pieces[1]);
    const std::optional<int> mines = text::parse_int(pieces[2]);
    if (!width || !height || !mines) return {};
    return PositionHeader{{*width, *height}, *mines};
}

std::optional<Cell> position_cell(char32_t symbol) {
    if (symbol >= '0' && symbol <= '8') return number_cell(static_cast<int>(symbol - '0'));
    switch (symbol) {
    case 'H':
    case 'h': return Cell::covered;
    case 'F':
    case 'f':
    case '?':
    case 'M':
    case 'm': return Cell::flag;
    case 'X':
    case 'x': return Cell::exploded;
    case 'B':
    case 'b': return Cell::silent;
    case '#': return Cell::hole;
    default: return {};
    }
}

struct PositionRow {
    std::vector<Cell> cells;
    std::string stranger;  // the first character that is no cell
};

PositionRow parse_position_row(std::string_view line) {
    PositionRow row;
    while (!line.empty() && row.stranger.empty()) {
        const char32_t symbol = text::take_character(line);
        if (const std::optional<Cell> cell = position_cell(symbol)) {
            row.cells.push_back(*cell);
        } else if (!text::is_blank(symbol)) {
            text::append_character(row.stranger, symbol);
        }
    }
    return row;
}

}  // namespace

std::optional<Message> problem_with_position(Grid grid, int mines) {
    const int shortest = grid.neighbourhood().shortest_side;
    if (shortest > 1 && std::min(grid.width, grid.height) < shortest)
        return Message{"rules.too_small_to_wrap", {{"lowest", shortest}}};
    if (grid.width < 1 || grid.width > max_side) {
        return describe(out_of_range("width", 1, max_side));
    }
    if (grid.height < 1 || grid.height > max_side) {
        return describe(out_of_range("height", 1, max_side));
    }
    if (mines < 0 || mines > grid.cells()) {
        return describe(out_of_range("mines", 0, grid.cells()));
    }
    return {};
}

void PositionReader::add_line(std::string_view line) {
    ++line_;
    // Files that were joined keep their byte order marks.
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    line = text::trim(line);
    if (line.empty()) return;
    if (position_) {
        add_row(line);
    } else {
        start(line);
    }
}

void PositionReader::start(std::string_view line) {
    if (const std::optional<int> named = text::find_name(grid_names, line)) {
        named_kind_ = static_cast<GridKind>(*named);
        return;
    }
    std::optional<PositionHeader> header = parse_position_header(line);
    const GridKind kind = std::exchange(named_kind_, std::nullopt).value_or(kind_);
    if (header) header->grid.kind = kind;
    // The rows under a bad header belong to its error, even one like 1X2X1.
    if (after_bad_header_ && line.find('x') == std::string_view::npos &&
        parse_position_row(line).stranger.empty()) {
        return;
    }
    const std::optional<Message> problem =
        header ? problem_with_position(header->grid, header->mines)
               : Message{"position.bad_header", {{"line", line_}, {"found", text::excerpt(line)}}};
    after_bad_header_ = problem.has_value();
    if (problem) {
        results_.emplace_back(Error(*problem));
        return;
    }
    position_.emplace(header->grid, header->mines);
    rows_ = 0;
}

void PositionReader::add_row(std::string_view line) {
    const Grid grid = position_->grid;
    const PositionRow row = parse_position_row(line);
    if (row.stranger.empty() && std::ssize(row.cells) == grid.width) {
        std::copy(row.cells.begin(), row.cells.end(), &position_->cells[grid.index({0, rows_})]);
    } else if (line.find('X') == std::string_view::npos && parse_position_header(line)) {
        finish();
        start(line);
        return;
    } else if (!fault_ && !row.stranger.empty()) {
        fault_ = Error({"position.bad_character", {{"line", line_}, {"found", row.stranger}}});
    } else if (!fault_) {
        fault_ = Error({"position.bad_row",
                        {{"line", line_}, {"count", row.cells.size()}, {"width", grid.width}}});
    }
    if (++rows_ == grid.height) finish();
}

void PositionReader::finish() {
    if (!position_) return;
    if (fault_) {
        results_.emplace_back(*fault_);
    } else if (rows_ < position_->grid.height) {
        results_.emplace_back(
            Error({"position.cut", {{"rows", rows_}, {"height", position_->grid.height}}}));
    } else {
        results_.emplace_back(std::move(*position_));
    }
    position_.reset();
    fault_.reset();
}

std::optional<PositionReader::Result> PositionReader::take() {
    if (results_.empty()) return {};
    std::optional<Result> result(std::move(results_.front()));
    results_.pop_front();
    return result;
}

bool is_position_header(std::string_view line) {
    return parse_position_header(line).has_value();
}

solver::Position parse_position(std::string_view bytes, GridKind kind) {
    const std::string decoded = text::decode_file(bytes);
    PositionReader reader(kind);
    for (std::string_view rest = decoded; !rest.empty();) {
        reader.add_line(text::take_line(rest));
        if (rest.empty()) reader.finish();
        std::optional<PositionReader::Result> result = reader.take();
        if (!result) continue;
        if (const auto* error = std::get_if<Error>(&*result)) throw Error(*error);
        return std::get<solver::Position>(std::move(*result));
    }
    throw Error({"position.empty"});
}

std::string write_position(const solver::Position& position) {
    const Grid grid = position.grid;
    std::string written =
        grid.kind == GridKind::square ? "" : std::string(name_of(grid.kind)) + '\n';
    written += fmt::format("{}x{}x{}", grid.width, grid.height, position.mines);
    for (int index = 0; index < grid.cells(); ++index) {
        if (index % grid.width == 0) written += '\n';
        const Cell cell = position.cells[index];
        written += symbol_of(is_unopened(cell) && cell != Cell::flag ? Cell::covered : cell);
    }
    return written + '\n';
}

}  // namespace sweeper::formats
