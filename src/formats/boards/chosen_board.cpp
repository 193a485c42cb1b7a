#include "formats/boards/chosen_board.hpp"

#include "formats/native/refusals.hpp"

namespace sweeper::formats {

play::Setup chosen_board(Layout layout, std::optional<Point> start) {
    const Rules rules{.grid = layout.grid(), .mines = layout.mines()};
    require_playable(rules);
    return {.rules = rules,
            .source = play::Source::chosen_board,
            .layout = std::move(layout),
            .start = start};
}

}  // namespace sweeper::formats
