#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/layout.hpp"

namespace sweeper::coach {

// In the order of play. docs/puzzles.md defines the idea of each.
enum class Chapter : std::uint8_t {
    first_steps,
    two_numbers,
    shapes,
    counting,
    honeycomb,
    silent_cells,
    no_edges,
    master,
};

// The names of the folders, in JSON and in the string table, in the order of the enumerators.
inline constexpr std::array<std::string_view, 8> chapter_names{
    "first-steps", "two-numbers",  "shapes",   "counting",
    "honeycomb",   "silent-cells", "no-edges", "master"};

constexpr std::string_view name_of(Chapter chapter) {
    return chapter_names[static_cast<int>(chapter)];
}

struct Puzzle {
    std::string id;  // progress is stored under it, so it never changes
    Chapter chapter = Chapter::first_steps;
    Layout layout;
    std::vector<int> given;  // open at the start, with all that they flood; in rising order

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

}  // namespace sweeper::coach
