#include "play/undo.hpp"

#include <gtest/gtest.h>

#include "play/assist.hpp"
#include "play/scripted_round.hpp"

namespace sweeper::test {
namespace {

TEST(Undo, TakesBackAllTheFlagsOfAnAssist) {
    play::Round round(setup_on({"*.*.."}));
    perform(round, "L b1");
    for (const play::Event& event : flag_neighbours(round, {1, 0})) round.play(event);
    const play::Round undone(without_last_move(round.recording()).value());
    EXPECT_EQ(rows_of(undone.board()), Rows{"H2HHH"});
}

TEST(Undo, TakesBackAFatalMoveAsPractice) {
    play::Round round(setup_on({"*..*", "....", "...."}));
    perform(round, "L a3");
    const std::vector<Cell> before = round.board().cells;
    perform(round, "L a1", 5000);
    const play::Round undone(without_last_move(round.recording()).value());
    EXPECT_EQ(undone.board().cells, before);
    EXPECT_EQ(undone.setup().practice, play::Practice::undo);
    EXPECT_FALSE(play::without_last_move({}));
}

}  // namespace
}  // namespace sweeper::test
