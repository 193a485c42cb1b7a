#include "formats/boards/text_board.hpp"

#include <utility>

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "engine/rules.hpp"
#include "formats/native/refusals.hpp"

namespace sweeper::formats {
namespace {

constexpr std::u32string_view sure_mines = U"*💣";
constexpr std::u32string_view doubtful_mines = U"9XxMm@";  // and -1

constexpr bool is_count(char32_t symbol) {
    return symbol >= '0' && symbol <= '8';
}

constexpr bool is_among(std::u32string_view symbols, char32_t symbol) {
    return symbols.find(symbol) != std::u32string_view::npos;
}

Message bad_grid_character(int line, std::string_view found) {
    return {"board.bad_character", {{"line", line}, {"found", found}}};
}

class GridReader {
public:
    explicit GridReader(GridKind kind) : grid_{.kind = kind} {}

    void add_line(std::string_view rest, int line) {
        bool after_item = false;
        while (!rest.empty()) {
            const std::string_view from = rest;
            const char32_t symbol = text::take_character(rest);
            if (text::is_blank(symbol) || is_keycap_mark(symbol) || symbol == '[') continue;
            // Any other comma stands for an empty field, which must not vanish.
            const bool separates = symbol == ',' && after_item;
            const bool after_comma = !after_item && row_width_ > 0;
            after_item = !separates;
            if (symbol == ']') end_row(line);
            if (separates || symbol == ']') continue;
            if (after_comma) ++row_commas_;
            if (from.starts_with("-1")) rest.remove_prefix(1);
            add_cell(symbol, from.substr(0, from.size() - rest.size()), line);
        }
        end_row(line);
    }

    Layout finish() const {
        if (cells_.empty()) throw Error({"board.empty"});
        require_long_sides(grid_);
        Layout layout(grid_);
        for (int index = 0; index < grid_.cells(); ++index) {
            layout.set_mine(index, cells_[index] == '*');
            layout.set_muted(index, cells_[index] == 'B');
            if (cells_[index] == '#') layout.cut_hole(index);
        }
        // Without any other digit, 0 is only a sign for a safe cell, as in RAWVF.
        const bool numbered = cells_.find_first_of("12345678") != std::string::npos;
        const std::optional<Message> wrong = numbered ? first_wrong_number(layout) : std::nullopt;
        if (doubt_ && (!numbered || wrong)) throw Error(*doubt_);
        if (numbered && layout.mines() == 0) throw Error({"board.ambiguous"});
        if (wrong) throw Error(*wrong);
        return layout;
    }

private:
    void add_cell(char32_t symbol, std::string_view written, int line) {
        if (symbol == 'b') symbol = 'B';
        const bool safe = is_among(U".#B", symbol) || is_count(symbol);
        if (!safe && !is_among(sure_mines, symbol)) {
            if (!is_among(doubtful_mines, symbol) && written != "-1") {
                throw Error(bad_grid_character(line, written));
            }
            if (!doubt_) doubt_ = bad_grid_character(line, written);
        }
        if (++row_width_ > max_side) throw Error(describe(out_of_range("width", 1, max_side)));
        cells_ += safe ? static_cast<char>(symbol) : '*';
    }

    void end_row(int line) {
        if (row_width_ == 0) return;
        // Commas between only some cells may part rows, or numbers such as 10.
        const int commas = std::exchange(row_commas_, 0);
        if (commas > 0 && commas != row_width_ - 1) throw Error({"board.ambiguous"});
        if (grid_.height > 0 && row_width_ != grid_.width) {
            throw Error({"board.ragged",
                         {{"line", line}, {"count", row_width_}, {"expected", grid_.width}}});
        }
        if (++grid_.height > max_side) throw Error(describe(out_of_range("height", 1, max_side)));
        grid_.width = std::exchange(row_width_, 0);
        row_lines_.push_back(line);
    }

    std::optional<Message> first_wrong_number(const Layout& layout) const {
        for (int index = 0; index < grid_.cells(); ++index) {
            const char written = cells_[index];
            if (!is_count(written) || written - '0' == layout.mines_around(index)) continue;
            const Point at = grid_.point(index);
            return Message{"board.wrong_number",
                           {{"line", row_lines_[at.y]},
                            {"column", at.x + 1},
                            {"found", written - '0'},
                            {"expected", layout.mines_around(index)}}};
        }
        return std::nullopt;
    }

    Grid grid_;
    int row_width_ = 0;
    int row_commas_ = 0;
    std::string cells_;  // `*`, `.`, `#`, `B` or a digit
    std::vector<int> row_lines_;
    std::optional<Message> doubt_;  // about the first doubtful mine
};

}  // namespace

bool begins_a_grid_row(char32_t character) {
    return is_count(character) || is_among(sure_mines, character) || is_among(U".[", character);
}

Layout parse_text_board(std::string_view bytes, GridKind kind, int first_line) {
    const std::string decoded = text::decode_file(bytes);
    GridReader reader(kind);
    std::string_view rest = decoded;
    for (int line = first_line; !rest.empty(); ++line) reader.add_line(text::take_line(rest), line);
    return reader.finish();
}

}  // namespace sweeper::formats
