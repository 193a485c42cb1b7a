#include "play/assist.hpp"

#include <gtest/gtest.h>

#include "play/scripted_round.hpp"

namespace sweeper::test {
namespace {

TEST(Assist, FlagsOverAQuestionMark) {
    play::Round round(setup_on({"*.*.."}, {.question_marks = true}));
    perform(round, "L b1 R a1 R a1");
    ASSERT_EQ(rows_of(round.board()), Rows{"?2HHH"});
    for (const play::Event& event : flag_neighbours(round, {1, 0})) round.play(event);
    EXPECT_EQ(rows_of(round.board()), Rows{"F2FHH"});
    EXPECT_TRUE(round.interruptions().assisted);
}

TEST(Assist, DoesNothingWhileANeighbourMayBeSafe) {
    play::Round round(setup_on({"*.*.."}));
    perform(round, "L d1");
    EXPECT_TRUE(flag_neighbours(round, {3, 0}).empty());
}

}  // namespace
}  // namespace sweeper::test
