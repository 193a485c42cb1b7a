#include "formats/journey/puzzle_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "formats/journey/journey.hpp"

namespace sweeper::formats {
namespace {

using coach::composer::Recipe;

constexpr int puzzle_version = 1;
constexpr int longest_puzzle_side = 100;
constexpr int highest_puzzle_setting = 100'000;
constexpr char open_silent_cell = '-';

struct RecipeSetting {
    std::string_view key;
    int Recipe::*member;
    int lowest;
};

constexpr std::array<RecipeSetting, 6> recipe_settings{{{"mines", &Recipe::mines, 1},
                                                        {"silent", &Recipe::silent, 0},
                                                        {"given", &Recipe::given, 0},
                                                        {"insights", &Recipe::insights, 1},
                                                        {"dearest", &Recipe::dearest, 1},
                                                        {"work", &Recipe::work, 1}}};

struct PuzzleLine {
    int number = 0;
    std::string text;

    [[noreturn]] void refuse(std::string_view why) const {
        throw std::invalid_argument(fmt::format("line {}: {}", number, why));
    }
};

// The lines that begin with a word, which is their key. Each is taken once.
class PuzzleHeader {
public:
    void add(const std::string& key, const PuzzleLine& value) {
        if (!values_.emplace(key, value).second)
            value.refuse(fmt::format("'{}' is there twice", text::excerpt(key)));
    }

    bool has(const std::string& key) const { return values_.contains(key); }

    PuzzleLine take(std::string_view key) {
        auto entry = values_.extract(std::string(key));
        if (entry.empty()) throw std::invalid_argument(fmt::format("no line gives '{}'", key));
        return std::move(entry.mapped());
    }

    int take_number(std::string_view key, int lowest, int highest = highest_puzzle_setting) {
        const PuzzleLine line = take(key);
        const int number = text::parse_int(line.text).value_or(lowest - 1);
        if (number < lowest || number > highest)
            line.refuse(fmt::format("'{}' takes a number from {} to {}", key, lowest, highest));
        return number;
    }

    int take_choice(std::string_view key, std::span<const std::string_view> names) {
        const PuzzleLine line = take(key);
        const std::optional<int> choice = text::find_name(names, line.text);
        if (!choice) line.refuse(fmt::format("'{}' is one of {}", key, text::join(names, ", ")));
        return *choice;
    }

    void refuse_the_rest() const {
        for (const auto& [key, line] : values_)
            line.refuse(fmt::format("'{}' is not a setting", text::excerpt(key)));
    }

private:
    std::map<std::string, PuzzleLine> values_;
};

std::string take_puzzle_id(PuzzleHeader& header) {
    const PuzzleLine line = header.take("id");
    const auto fits = [](char each) { return each == '-' || (each >= 'a' && each <= 'z'); };
    if (line.text.empty() || !std::all_of(line.text.begin(), line.text.end(), fits))
        line.refuse("an id has only the letters a to z and dashes");
    return line.text;
}

std::optional<Recipe> take_recipe(PuzzleHeader& header) {
    const auto is_there = [&](RecipeSetting each) { return header.has(std::string(each.key)); };
    if (!header.has("seed") &&
        std::none_of(recipe_settings.begin(), recipe_settings.end(), is_there))
        return std::nullopt;
    Recipe recipe;
    for (const auto& [key, member, lowest] : recipe_settings)
        recipe.*member = header.take_number(key, lowest);
    const PuzzleLine line = header.take("seed");
    const std::optional<Seed> seed = text::parse_uint64(line.text);
    if (!seed) line.refuse("'seed' takes a whole number");
    recipe.seed = *seed;
    return recipe;
}

PuzzleLine without_blanks(int number, std::string_view rest) {
    PuzzleLine row{number, {}};
    while (!rest.empty()) {
        const std::string_view from = rest;
        const char32_t symbol = text::take_character(rest);
        if (text::is_blank(symbol)) continue;
        if (std::u32string_view(U"#.*B-012345678").find(symbol) == std::u32string_view::npos) {
            row.refuse(fmt::format("'{}' is no cell; a row has # . * B - and 0 to 8",
                                   text::printable(from.substr(0, from.size() - rest.size()))));
        }
        row.text += static_cast<char>(symbol);
    }
    return row;
}

Layout layout_of_rows(const std::vector<PuzzleLine>& rows, GridKind kind) {
    if (rows.empty()) throw std::invalid_argument("there are no rows of cells");
    const Grid grid{static_cast<int>(rows[0].text.size()), static_cast<int>(rows.size()), kind};
    const int shortest = grid.neighbourhood().shortest_side;
    if (std::min(grid.width, grid.height) < shortest ||
        std::max(grid.width, grid.height) > longest_puzzle_side)
        rows[0].refuse(fmt::format("a side has {} to {} cells", shortest, longest_puzzle_side));
    Layout layout(grid);
    for (int y = 0; y < grid.height; ++y) {
        const std::string& row = rows[y].text;
        if (std::ssize(row) != grid.width)
            rows[y].refuse(
                fmt::format("{} cells, but the first row has {}", row.size(), grid.width));
        for (int x = 0; x < grid.width; ++x) {
            const int cell = grid.index({x, y});
            layout.set_mine(cell, row[x] == '*');
            layout.set_muted(cell, row[x] == 'B' || row[x] == open_silent_cell);
            if (row[x] == '#') layout.cut_hole(cell);
        }
    }
    return layout;
}

std::vector<int> given_in_rows(const std::vector<PuzzleLine>& rows, const Layout& layout) {
    const Grid grid = layout.grid();
    const auto symbol_at = [&](int cell) {
        return rows[cell / grid.width].text[cell % grid.width];
    };
    std::vector<int> given;
    for (int cell = 0; cell < grid.cells(); ++cell) {
        const char symbol = symbol_at(cell);
        if (symbol == open_silent_cell) given.push_back(cell);
        if (symbol < '0' || symbol > '8') continue;
        given.push_back(cell);
        const Point at = grid.point(cell);
        if (symbol - '0' != layout.mines_around(cell)) {
            rows[at.y].refuse(fmt::format("cell {} shows {}, but the mines around it make {}",
                                          at.x + 1, symbol, layout.mines_around(cell)));
        }
        grid.for_each_neighbour(at, [&](int next) {
            if (symbol == '0' && (symbol_at(next) == '.' || symbol_at(next) == 'B'))
                rows[at.y].refuse(fmt::format("the 0 in cell {} touches a covered cell", at.x + 1));
        });
    }
    return given;
}

}  // namespace

PuzzleFile parse_puzzle_file(std::string_view bytes) {
    const std::string decoded = text::decode_file(bytes);
    PuzzleHeader header;
    std::vector<std::pair<int, std::string_view>> drawn;
    std::string_view rest = decoded;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = text::trim(text::take_line(rest));
        if (line.empty()) continue;
        const std::string lowered = text::lowercase(line);
        const std::string key =
            lowered.substr(0, lowered.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
        if (key.find_first_not_of('b') == std::string::npos) {
            drawn.emplace_back(number, line);
        } else {
            header.add(key, {number, std::string(text::trim(line.substr(key.size())))});
        }
    }
    if (const PuzzleLine version = header.take("puzzle");
        text::parse_int(version.text) != puzzle_version)
        version.refuse(fmt::format("only 'puzzle {}' can be read", puzzle_version));

    std::string id = take_puzzle_id(header);
    const auto chapter =
        static_cast<coach::Chapter>(header.take_choice("chapter", coach::chapter_names));
    const auto kind = static_cast<GridKind>(header.take_choice("grid", grid_names));
    const int difficulty = header.has("difficulty") ? header.take_number("difficulty", 0) : 0;
    const std::optional<Recipe> recipe = take_recipe(header);
    header.refuse_the_rest();

    std::vector<PuzzleLine> rows;
    rows.reserve(drawn.size());
    for (const auto& [number, line] : drawn) rows.push_back(without_blanks(number, line));
    Layout layout = layout_of_rows(rows, kind);
    std::vector<int> given = given_in_rows(rows, layout);
    return {{std::move(id), chapter, std::move(layout), std::move(given)}, difficulty, recipe};
}

std::string write_puzzle_file(const PuzzleFile& file) {
    const Layout& layout = file.puzzle.layout;
    const Grid grid = layout.grid();
    std::string written = fmt::format("puzzle {}\nid {}\nchapter {}\ngrid {}\ndifficulty {}\n\n",
                                      puzzle_version, file.puzzle.id, name_of(file.puzzle.chapter),
                                      name_of(grid.kind), file.difficulty);
    std::vector<std::string> rows = rows_of(layout);
    for (const int cell : file.puzzle.given) {
        rows[cell / grid.width][cell % grid.width] =
            layout.is_muted(cell) ? open_silent_cell : symbol_of(layout.shown(cell));
    }
    for (int y = 0; y < grid.height; ++y)
        written += fmt::format("{}{}\n", grid.is_shifted(y) ? " " : "", fmt::join(rows[y], " "));
    if (!file.recipe) return written;
    written += '\n';
    for (const RecipeSetting& setting : recipe_settings)
        written += fmt::format("{} {}\n", setting.key, (*file.recipe).*setting.member);
    return written + fmt::format("seed {}\n", file.recipe->seed);
}

}  // namespace sweeper::formats
