#include <gtest/gtest.h>

#include "play/scripted_round.hpp"

namespace sweeper::test {
namespace {

TEST(Round, APauseStopsTheClockAndTheMouse) {
    play::Round round(setup_on({"*.*.."}));
    perform(round, "L b1", 100);
    round.play({400, play::EventKind::pause});
    perform(round, "L a1", 500);
    EXPECT_EQ(rows_of(round.board()), Rows{"H2HHH"});
    EXPECT_EQ(round.clock().elapsed(5000), 300);
    round.play({6000, play::EventKind::resume});
    EXPECT_EQ(round.clock().elapsed(6050), 350);
}

TEST(Round, TheClockGoesOnAfterASurvivedHit) {
    play::Round round(setup_on({"*.*.."}, {.lives = 2}));
    perform(round, "L a1", 100);
    EXPECT_EQ(round.clock().elapsed(350), 250);
}

TEST(Round, AOneClickWinTakesNoTime) {
    play::Round round({.rules = {.grid = {1, 2}, .mines = 1}});
    const play::EventResult event_result = round.play({Action::open, {0, 0}}, [] { return 70; });
    EXPECT_EQ(event_result.ruling_kind, dealer::RulingKind::no_room_for_opening);
    EXPECT_EQ(round.board().state, State::won);
    EXPECT_EQ(round.clock().elapsed(900), 0);
}

TEST(Round, RetryKeepsTheMinesAndMarksTheFirstClick) {
    play::Round round({.seed = 1});
    perform(round, "L e5");
    play::Round again(round.retry_setup());
    EXPECT_EQ(again.setup().start, (Point{4, 4}));
    EXPECT_TRUE(again.setup().retry);
    perform(again, "L d4");
    EXPECT_EQ(rows_of(again.board()), rows_of(round.board()));

    const play::Setup next = again.next_setup();
    EXPECT_EQ(next, (play::Setup{.seed = next_seed(1)}));
}

TEST(Round, RetryKeepsAMarkedStartWhereverThePlayerBegan) {
    play::Setup setup = setup_on({"*.*.."});
    setup.start = Point{4, 0};
    play::Round round(setup);
    perform(round, "L b1");
    EXPECT_EQ(round.retry_setup().start, setup.start);
}

TEST(Round, RestartingKeepsAChosenBoard) {
    const play::Setup setup = setup_on({"*.."});
    EXPECT_EQ(play::Round(setup).next_setup().layout, setup.layout);
}

TEST(Round, AChosenBoardIsARetryOnceItHasBeenPlayed) {
    play::Round round(setup_on({"*.*.."}));
    EXPECT_FALSE(round.next_setup().retry);
    perform(round, "L b1");
    EXPECT_TRUE(round.next_setup().retry);
    EXPECT_TRUE(play::Round(round.next_setup()).next_setup().retry);
}

TEST(Round, OnlyTheOpeningReleaseAsksTheDealer) {
    play::Round round({.seed = 1});
    const play::Pointer at = play::centre_of({4, 4}, Grid{}, 16);
    EXPECT_FALSE(round.question_for({0, play::EventKind::left_down, at}));
    EXPECT_FALSE(round.question_for({0, play::EventKind::right_down, at}));
    perform(round, "L+ e5");
    EXPECT_TRUE(round.question_for({0, play::EventKind::left_up, at}));
    perform(round, "L- e5 L+ a1");
    EXPECT_FALSE(
        round.question_for({0, play::EventKind::left_up, play::centre_of({0, 0}, Grid{}, 16)}));
}

}  // namespace
}  // namespace sweeper::test
