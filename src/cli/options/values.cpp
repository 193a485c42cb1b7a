#include "cli/options/values.hpp"

#include <limits>

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "cli/options/command_line.hpp"
#include "engine/rules.hpp"

namespace sweeper::options {
namespace {

UsageError wrong_value(const char* key, std::string_view option, std::string_view typed,
                       std::vector<Argument> allowed) {
    allowed.emplace_back("option", option);
    allowed.emplace_back("typed", text::excerpt(typed));
    return UsageError({key, std::move(allowed)});
}

std::optional<Point> parse_pair(std::string_view typed,
                                std::initializer_list<std::string_view> separators) {
    for (const std::string_view separator : separators) {
        const std::size_t at = typed.find(separator);
        if (at == std::string_view::npos) continue;
        const std::optional<int> first = text::parse_int(typed.substr(0, at));
        const std::optional<int> second = text::parse_int(typed.substr(at + separator.size()));
        if (first && second) return Point{*first, *second};
    }
    return std::nullopt;
}

}  // namespace

int number(std::string_view option, std::string_view typed, int lowest, int highest) {
    const std::optional<int> value = text::parse_int(typed);
    if (value && *value >= lowest && *value <= highest) return *value;
    throw wrong_value("usage.bad_number", option, typed,
                      {{"lowest", lowest}, {"highest", highest}});
}

int choice(std::string_view option, std::string_view typed,
           std::span<const std::string_view> names) {
    if (const std::optional<int> found = text::find_name(names, typed)) return *found;
    throw wrong_value("usage.bad_choice", option, typed, {{"names", text::join(names, ", ")}});
}

Grid size(std::string_view option, std::string_view typed) {
    if (const auto sides = parse_pair(typed, {"x", "X", "×"})) return {sides->x, sides->y};
    throw wrong_value("usage.bad_size", option, typed, {{"highest", max_side}});
}

GridKind grid_kind(const std::optional<std::string>& typed) {
    return typed ? static_cast<GridKind>(choice("--grid", *typed, grid_names)) : GridKind::square;
}

Point cell(std::string_view option, std::string_view typed, const Board& board) {
    const Grid grid = board.grid();
    const std::optional<Point> at = parse_pair(typed, {","});
    if (at && at->x >= 1 && at->y >= 1 && grid.contains({at->x - 1, at->y - 1})) {
        if (board.has_cell({at->x - 1, at->y - 1})) return {at->x - 1, at->y - 1};
        throw wrong_value("usage.cell_is_hole", option, typed, {});
    }
    throw wrong_value("usage.bad_cell", option, typed,
                      {{"width", grid.width}, {"height", grid.height}});
}

solver::Effort effort(const std::optional<std::string>& typed) {
    return typed ? solver::efforts[choice("--effort", *typed, solver::effort_names)]
                 : solver::Effort{};
}

Seed seed(std::string_view option, std::string_view typed) {
    if (const std::optional<Seed> value = text::parse_uint64(typed)) return *value;
    throw wrong_value("usage.bad_number", option, typed,
                      {{"lowest", 0}, {"highest", std::numeric_limits<Seed>::max()}});
}

}  // namespace sweeper::options
