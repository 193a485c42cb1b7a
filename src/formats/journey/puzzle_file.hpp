#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "coach/journey/puzzle.hpp"
#include "coach/journey/recipe.hpp"

namespace sweeper::formats {

// docs/puzzles.md describes the text.
struct PuzzleFile {
    coach::Puzzle puzzle;
    int difficulty = 0;
    std::optional<coach::composer::Recipe> recipe;

    friend bool operator==(const PuzzleFile&, const PuzzleFile&) = default;
};

// Takes a bare outline too. Throws std::invalid_argument, in English: no player meets these files.
PuzzleFile parse_puzzle_file(std::string_view bytes);

std::string write_puzzle_file(const PuzzleFile& file);

}  // namespace sweeper::formats
