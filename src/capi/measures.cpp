#include "capi/boundary.hpp"
#include "coach/review/hard_spots.hpp"
#include "engine/game.hpp"
#include "play/measures/board_measures.hpp"
#include "play/measures/fewest_clicks.hpp"
#include "play/measures/zini.hpp"

using namespace sweeper;
using namespace sweeper::capi;

int ms_measure_layout(const ms_layout* layout, ms_measures* measures) {
    return guarded([&] {
        const Layout mines = layout_of(layout);
        const play::BoardMeasures board = play::measure_board(mines, Board(rules_for(mines)));
        write_sized({.mines = mines.mines(),
                     .bbbv = board.bbbv,
                     .openings = board.openings,
                     .islands = board.islands,
                     .zini = play::zini(mines).value_or(-1)},
                    measures);
        return MS_OK;
    });
}

int ms_grade_layout(const ms_layout* layout, int32_t x, int32_t y, int32_t* grade) {
    if (grade == nullptr) return MS_ERROR_NULL;
    return guarded([&] {
        const Layout mines = layout_of(layout);
        const Grid grid = mines.grid();
        require(grid.contains({x, y}) && !mines.is_hole(grid.index({x, y})), MS_ERROR_OFF_BOARD);
        require(!mines.is_mine(grid.index({x, y})), MS_ERROR_START_IS_MINE);
        Progress unwatched;
        const coach::BoardLogic logic = coach::study_board(mines, {x, y}, unwatched);
        *grade = logic.needs_guess ? MS_GRADE_NEEDS_GUESS : MS_GRADE_UNKNOWN;
        if (logic.grade) *grade = static_cast<int>(*logic.grade);
        return MS_OK;
    });
}

int ms_fewest_clicks(const ms_layout* layout, ms_click* clicks, size_t capacity, size_t* count) {
    return guarded([&] {
        const std::optional<std::vector<Move>> moves = play::fewest_clicks(layout_of(layout));
        if (!moves) return MS_ERROR_TOO_LARGE;
        std::vector<ms_click> all;
        for (const Move move : *moves) all.push_back(click_of(move));
        write_clicks(all, clicks, capacity, count);
        return MS_OK;
    });
}
