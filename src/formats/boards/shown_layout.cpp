#include "formats/boards/shown_layout.hpp"

#include "solver/count/analysis.hpp"

namespace sweeper::formats {

Layout layout_shown_by(solver::Position position) {
    position.trust_flags();
    const solver::Analysis analysis = solver::analyse(position);
    if (!analysis.possible) throw Error({"position.impossible_flags"});
    Layout layout(position.grid);
    for (int index = 0; index < position.grid.cells(); ++index) {
        layout.set_mine(index, position.cells[index] == Cell::exploded);
        layout.set_muted(index, position.cells[index] == Cell::silent);
        if (position.cells[index] == Cell::hole) layout.cut_hole(index);
    }
    for (const int index : analysis.mines) layout.set_mine(index);
    if (layout.mines() != position.mines) {
        throw Error(
            {"board.mines_unknown", {{"known", layout.mines()}, {"total", position.mines}}});
    }
    return layout;
}

}  // namespace sweeper::formats
