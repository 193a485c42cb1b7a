#include <gtest/gtest.h>

#include "play/press_filter.hpp"
#include "play/scripted_round.hpp"

// The mouse and the counting of the competitive clients.
namespace sweeper::test {
namespace {

using play::ClickCounts;

const Rows two_corners{"*..*", "....", "...."};

struct Example {
    const char* name;
    const char* script;
    ClickCounts clicks;
    ClickCounts effective;
    int flags;  // after a win, with those that the game adds
    int solved;
    State state;
};

class Conventions : public testing::TestWithParam<Example> {};

TEST_P(Conventions, GiveTheReferenceCounts) {
    const Example& example = GetParam();
    play::Round round(setup_on(two_corners));
    perform(round, example.script);
    EXPECT_EQ(round.clicks(), example.clicks);
    EXPECT_EQ(round.effective_clicks(), example.effective);
    EXPECT_EQ(round.board().flags, example.flags);
    EXPECT_EQ(round.board_measures(), (play::BoardMeasures{1, 1, 3, example.solved}));
    EXPECT_EQ(round.board().state, example.state);
}

// clang-format off
const std::array<Example, 12> examples{{
    {"NoFlagWin", "L a3 L b1 L c1", {3, 0, 0}, {3, 0, 0}, 2, 3, State::won},
    {"OneAndAHalfClick", "L a3 R+ a1 L+ b2 L- b2", {1, 1, 1}, {1, 1, 1}, 2, 3, State::won},
    {"RightFirstChord", "L a3 R a1 R+ a2 L+ a2 R- a2 L- c1", {1, 1, 1}, {1, 1, 1}, 1, 2, State::playing},
    {"DragAndOutside", "L+ a1 L- a3 L+ b1 L- out L+ b2 R+ b2 L- out R- out", {2, 0, 0}, {1, 0, 0}, 0, 1, State::playing},
    {"WastedClicks", "L a3 R a1 R a1 R a1 R b1 L b1 R b2", {2, 5, 0}, {1, 1, 0}, 2, 1, State::playing},
    {"FatalChord", "L a3 R b1 M b2", {1, 1, 1}, {1, 0, 1}, 1, 2, State::lost},
    {"FatalLeft", "L a3 M b2 L a1", {2, 0, 1}, {1, 0, 0}, 0, 1, State::lost},
    {"EarlyFlags", "R b1 R b1 R a1 M b2 L a3", {1, 1, 1}, {1, 1, 0}, 1, 1, State::playing},
    {"FlagOnAZero", "R b3 L a3", {1, 1, 0}, {1, 0, 0}, 1, 0, State::playing},
    {"RemovingTheLastEarlyFlagWipesAll", "R a1 R a1 L a3", {1, 0, 0}, {1, 0, 0}, 0, 1, State::playing},
    {"PressingAgainArmsAnotherChord", "L a3 R+ a1 L a2 L c2", {1, 1, 2}, {1, 1, 1}, 1, 2, State::playing},
    {"MiddleOutsideIsNotCounted", "L a3 M+ a2 M- out", {1, 0, 0}, {1, 0, 0}, 0, 1, State::playing},
}};
// clang-format on

INSTANTIATE_TEST_SUITE_P(Mouse, Conventions, testing::ValuesIn(examples),
                         [](const auto& example) { return example.param.name; });

TEST(Clock, RunsFromTheOpeningReleaseToTheFatalOne) {
    play::Round round(setup_on({"........", "********", "........", "........", "........",
                                "........", "........", "*......*"}));
    perform(round, "R h2 L+ e5", 0);
    EXPECT_FALSE(round.clock().running());
    perform(round, "L- e5", 1000);
    perform(round, "L a1", 2000);
    perform(round, "L a2", 3000);
    perform(round, "L b1", 4000);
    EXPECT_EQ(round.clock().elapsed(9000), 2000);
    EXPECT_EQ(round.board_measures().bbbv, 9);
    EXPECT_EQ(round.board_measures().bbbv_solved, 2);
    EXPECT_EQ(round.clicks().total(), 4);
    EXPECT_EQ(round.effective_clicks().total(), 3);
}

TEST(LeftClickOnANumber, ChordsOnlyWhenSetToAndThenCountsAsAChord) {
    play::Setup setup = setup_on(two_corners);
    for (const bool left_chords : {false, true}) {
        setup.left_chords = left_chords;
        play::Round round(setup);
        perform(round, "L a3 R a1 L b2");
        EXPECT_EQ(round.board().state, left_chords ? State::won : State::playing);
        EXPECT_EQ(round.clicks(), (left_chords ? ClickCounts{1, 1, 1} : ClickCounts{2, 1, 0}));
    }
}

TEST(SunkCells, FollowTheButtonsAndNeverStay) {
    play::Round round(setup_on(two_corners));
    perform(round, "L a3 R a1 L+ b1");
    EXPECT_EQ(round.sunk_cells(), std::vector{1});
    perform(round, "R+ c2");
    EXPECT_EQ(round.sunk_cells(), (std::vector{1, 2, 3}));
    perform(round, "R- c2");
    EXPECT_TRUE(round.sunk_cells().empty());
    perform(round, "L- c2 M+ a2");
    EXPECT_EQ(round.sunk_cells(), std::vector{1});
    round.play({0, play::EventKind::let_go, play::centre_of({0, 1}, Grid{}, 16)});
    EXPECT_TRUE(round.sunk_cells().empty());
}

TEST(PressFilter, AnAdmittedPressGetsItsReleaseEvenAfterASecondPressOffTheBoard) {
    play::PressFilter filter;
    EXPECT_TRUE(filter.admits(play::EventKind::left_down, true));
    EXPECT_FALSE(filter.admits(play::EventKind::left_down, false));
    EXPECT_TRUE(filter.admits(play::EventKind::left_up, false));
}

TEST(PressFilter, DropsAPressOffTheBoardAndItsRelease) {
    using play::EventKind;
    play::PressFilter filter;
    EXPECT_FALSE(filter.admits(EventKind::left_down, false));
    EXPECT_TRUE(filter.admits(EventKind::right_down, true));
    EXPECT_FALSE(filter.admits(EventKind::left_up, true));
    EXPECT_TRUE(filter.admits(EventKind::right_up, false));
    EXPECT_TRUE(filter.admits(EventKind::middle_down, true));
    EXPECT_TRUE(filter.admits(EventKind::let_go, false));
    EXPECT_FALSE(filter.admits(EventKind::middle_up, true));
}

}  // namespace
}  // namespace sweeper::test
