#include "formats/boards/chosen_board.hpp"

#include "engine/game.hpp"
#include "formats/native/refusals.hpp"

namespace sweeper::formats {

play::Setup chosen_board(Layout layout, std::optional<Point> start) {
    const int cells = layout.grid().cells() - layout.holes();
    if (layout.holes() > 0 && (layout.mines() < 1 || layout.safe_cells() < 1))
        throw Error(cells < 2 ? Message{"rules.one_cell"}
                              : describe(out_of_range("mines", 1, cells - 1)));
    const Rules rules = rules_for(layout);
    require_playable(rules);
    return {.rules = rules,
            .source = play::Source::chosen_board,
            .layout = std::move(layout),
            .start = start};
}

}  // namespace sweeper::formats
