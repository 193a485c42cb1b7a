#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coach/journey/puzzle.hpp"

// The puzzles of assets/journey, which are read on first use.
namespace sweeper::formats {

// In the order of play: by chapter, and then by difficulty.
const std::vector<coach::Puzzle>& journey();

// Null if the journey has none of that id.
const coach::Puzzle* find_puzzle(std::string_view id);

// A small position, not part of the journey, whose first move shows the chapter's idea.
const coach::Puzzle& example_of(coach::Chapter chapter);

// As in a board file: `*` for a mine, `#` for a hole, `B` for a silent cell and `.` for the rest.
std::vector<std::string> rows_of(const Layout& layout);

}  // namespace sweeper::formats
