#include "formats/json/state_json.hpp"

#include <nlohmann/json.hpp>
#include <string>

namespace sweeper::formats {

Json state_json(const Board& board, Millis time) {
    const Grid grid = board.grid();
    Json state{{"state", name_of(board.state)},
               {"width", grid.width},
               {"height", grid.height},
               {"mines", board.rules.mines},
               {"mines_left", board.mines_left()},
               {"lives", board.lives},
               {"time_ms", time},
               {"board", rows_json(board.cells, grid)}};
    if (grid.kind != GridKind::square) state["grid"] = name_of(grid.kind);
    return state;
}

}  // namespace sweeper::formats
