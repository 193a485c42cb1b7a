#include "formats/json/state_json.hpp"

#include <nlohmann/json.hpp>
#include <string>

namespace sweeper::formats {

Json state_json(const Board& board, Millis time) {
    const Grid grid = board.grid();
    Json rows = Json::array();
    std::string row(grid.width, ' ');
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) row[x] = symbol_of(board.at({x, y}));
        rows.push_back(row);
    }
    return {{"state", name_of(board.state)},
            {"width", grid.width},
            {"height", grid.height},
            {"mines", board.rules.mines},
            {"mines_left", board.mines_left()},
            {"lives", board.lives},
            {"time_ms", time},
            {"board", std::move(rows)}};
}

}  // namespace sweeper::formats
