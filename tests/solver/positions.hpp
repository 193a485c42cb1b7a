#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "engine/scatter.hpp"
#include "solver/deduce/position.hpp"

// Positions for the solver's tests and benchmarks.
namespace sweeper::test {

// Digits are numbers and `X` is an exploded mine; any other character is covered.
inline solver::Position position_of(const std::vector<std::string>& rows, int mines) {
    solver::Position position({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())},
                              mines);
    auto cell = position.cells.begin();
    for (const std::string& row : rows) {
        for (const char symbol : row) {
            if (symbol >= '0' && symbol <= '8') *cell = number_cell(symbol - '0');
            if (symbol == 'X') *cell = Cell::exploded;
            ++cell;
        }
    }
    return position;
}

inline Layout random_layout(Grid grid, int mines, Random& random) {
    return scatter({.grid = grid, .mines = mines, .first_click = FirstClick::any}, {}, random);
}

// Shows the safe cells for which is_shown(point) holds, with no flood.
template <class IsShown>
solver::Position partly_shown(const Layout& layout, const IsShown& is_shown) {
    solver::Position position(layout.grid(), layout.mines());
    for (int index = 0; index < layout.grid().cells(); ++index) {
        if (!layout.is_mine(index) && is_shown(layout.grid().point(index))) {
            position.cells[index] = number_cell(layout.mines_around(index));
        }
    }
    return position;
}

// The `.mine` files of an optional folder beside the project, sorted.
inline std::vector<std::filesystem::path> sample_files() {
    std::vector<std::filesystem::path> files;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(SAMPLE_POSITIONS, absent)) {
        if (entry.path().extension() == ".mine") files.push_back(entry.path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

inline solver::Position read_sample(const std::filesystem::path& path) {
    std::ifstream file(path);
    Grid grid;
    int mines = 0;
    char times = 0;
    file >> grid.width >> times >> grid.height >> times >> mines;
    std::vector<std::string> rows(grid.height);
    for (std::string& row : rows) file >> row;
    return position_of(rows, mines);
}

}  // namespace sweeper::test
