#include "formats/boards/pttacg_link.hpp"

#include "base/text/scan.hpp"
#include "formats/native/refusals.hpp"

namespace sweeper::formats {
namespace {

// `start` is a name and its equals sign. Empty if the link lacks it.
std::string_view link_value(std::string_view link, std::string_view start) {
    for (const std::string_view field : text::split(link, "?&#;")) {
        if (field.starts_with(start)) return field.substr(start.size());
    }
    return {};
}

// One digit is a level. More are the width and then the height, which has the longer half.
Grid linked_grid(std::string_view size) {
    constexpr std::array<std::string_view, 3> levels{"1", "2", "3"};
    if (const std::optional<int> level = text::find_name(levels, size)) return presets[*level].grid;
    const std::optional<int> width = text::parse_int(size.substr(0, size.size() / 2));
    const std::optional<int> height = text::parse_int(size.substr(size.size() / 2));
    if (!width || !height) throw Error({"code.bad_link"});
    return {*width, *height};
}

}  // namespace

bool is_pttacg_link(std::string_view link) {
    return !link_value(link, "b=").empty() ||
           link.find("zini-calculator") != std::string_view::npos;
}

Layout read_pttacg_link(std::string_view link) {
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuv";
    constexpr int cells_per_digit = 5;
    const Grid grid = linked_grid(link_value(link, "b="));
    require_playable({.grid = grid, .mines = 1});
    const std::string_view mines = link_value(link, "m=");
    if (std::ssize(mines) != (grid.cells() + cells_per_digit - 1) / cells_per_digit ||
        mines.find_first_not_of(digits) != std::string_view::npos) {
        throw Error({"code.bad_link"});
    }
    Layout layout(grid);
    for (int index = 0; index < grid.cells(); ++index) {
        const std::size_t bits = digits.find(mines[index / cells_per_digit]);
        layout.set_mine(index, (bits & 16U >> index % cells_per_digit) != 0);
    }
    return layout;
}

}  // namespace sweeper::formats
