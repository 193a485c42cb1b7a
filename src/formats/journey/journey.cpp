#include "formats/journey/journey.hpp"

#include <algorithm>
#include <tuple>

#include "base/assets.hpp"
#include "formats/journey/puzzle_file.hpp"

namespace sweeper::formats {
namespace {

// In the order of play.
std::vector<coach::Puzzle> read_puzzle_assets(bool examples) {
    std::vector<PuzzleFile> files;
    for (const auto& [path, content] : assets::all()) {
        if (path.starts_with("journey/") && path.ends_with(".txt") &&
            path.ends_with("/example.txt") == examples)
            files.push_back(parse_puzzle_file(content));
    }
    std::sort(files.begin(), files.end(), [](const PuzzleFile& a, const PuzzleFile& b) {
        return std::tie(a.puzzle.chapter, a.difficulty, a.puzzle.id) <
               std::tie(b.puzzle.chapter, b.difficulty, b.puzzle.id);
    });
    std::vector<coach::Puzzle> puzzles;
    puzzles.reserve(files.size());
    for (PuzzleFile& file : files) puzzles.push_back(std::move(file.puzzle));
    return puzzles;
}

}  // namespace

const std::vector<coach::Puzzle>& journey() {
    static const std::vector<coach::Puzzle> puzzles = read_puzzle_assets(false);
    return puzzles;
}

const coach::Puzzle* find_puzzle(std::string_view id) {
    const auto found = std::find_if(journey().begin(), journey().end(),
                                    [&](const coach::Puzzle& puzzle) { return puzzle.id == id; });
    return found == journey().end() ? nullptr : &*found;
}

const coach::Puzzle& example_of(coach::Chapter chapter) {
    static const std::vector<coach::Puzzle> examples = read_puzzle_assets(true);
    return examples.at(static_cast<std::size_t>(chapter));
}

std::vector<std::string> rows_of(const Layout& layout) {
    const Grid grid = layout.grid();
    std::vector<std::string> rows(grid.height);
    for (int cell = 0; cell < grid.cells(); ++cell) {
        rows[cell / grid.width] += layout.is_mine(cell)    ? '*'
                                   : layout.is_hole(cell)  ? '#'
                                   : layout.is_muted(cell) ? 'B'
                                                           : '.';
    }
    return rows;
}

}  // namespace sweeper::formats
