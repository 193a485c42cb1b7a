#include "coach/review/hard_spots.hpp"

#include <gtest/gtest.h>

#include "coach/proof/checker.hpp"
#include "dealer/ruling.hpp"
#include "support/drawn_boards.hpp"

namespace sweeper::coach {
namespace {

BoardLogic logic_of(const test::Rows& rows, Point first) {
    Progress unwatched;
    return study_board(test::layout_of(rows), first, unwatched);
}

TEST(HardSpots, AnEasyBoardHasNoneAndAMediumOneItsPairs) {
    const BoardLogic easy = logic_of({"*...", "....", "...."}, {3, 2});
    EXPECT_EQ(easy.name(), "easy");
    EXPECT_TRUE(easy.spots.empty());

    const BoardLogic medium = logic_of({"*.*", "...", "..."}, {1, 2});
    EXPECT_EQ(medium.name(), "medium");
    ASSERT_EQ(medium.spots.size(), 1U);
    EXPECT_EQ(explain_spot(medium.spots[0]).value().pattern, Pattern::one_two_one);
}

TEST(HardSpots, ABoardThatNeedsLuckGoesOnPastEachGuess) {
    const BoardLogic logic = logic_of({"*.....*", "......."}, {3, 0});
    EXPECT_EQ(logic.name(), "guess");
    ASSERT_EQ(logic.spots.size(), 2U);
    EXPECT_LT(logic.spots[0].percent_open, logic.spots[1].percent_open);
    EXPECT_EQ(explain_spot(logic.spots[1]).value().pattern, Pattern::fifty_fifty);
    EXPECT_FALSE(logic.has_more_spots);
}

TEST(HardSpots, ASupposedCellStaysMarkedUntilItFails) {
    const Rules rules{
        .grid = {12, 12}, .mines = 28, .mode = Mode::no_guess, .difficulty = Difficulty::evil};
    Progress unwatched;
    const Layout layout =
        dealer::rule(Game(rules), {Action::open, {5, 5}}, 5, unwatched).layout.value();
    int failures = 0;
    for (const HardSpot& spot : study_board(layout, {5, 5}, unwatched).spots) {
        const Hint hint = explain_spot(spot).value();
        for (const Step& step : hint.steps) {
            if (step.conclusion.key != "hint.impossible") continue;
            ++failures;
            EXPECT_TRUE(contains(step.supposed_mines, hint.cells.front()));
        }
        EXPECT_TRUE(hint.steps.back().supposed_mines.empty());
    }
    EXPECT_GT(failures, 0);
}

TEST(HardSpots, EachOfAnEvilBoardHasAProofThatTwoNumbersCannotGive) {
    for (const std::size_t preset : {1, 6, 8}) {
        const Rules rules{.grid = presets[preset].grid,
                          .mines = presets[preset].mines,
                          .mode = Mode::no_guess,
                          .difficulty = Difficulty::evil};
        Progress unwatched;
        const Layout layout =
            dealer::rule(Game(rules), {Action::open, {5, 5}}, 1, unwatched).layout.value();
        const BoardLogic logic = study_board(layout, {5, 5}, unwatched);
        EXPECT_EQ(logic.grade, Difficulty::evil);
        EXPECT_GE(logic.spots.size(), 3U);
        for (const HardSpot& spot : logic.spots) {
            const Hint hint = explain_spot(spot).value();
            EXPECT_EQ(hint.kind, Hint::Kind::safe);
            EXPECT_GE(hint.pattern, Pattern::chain);
            EXPECT_EQ(test::fault_in(hint, spot.position), "");
        }
    }
}

TEST(HardSpots, ABoardPastTheLimitIsNotGraded) {
    Layout layout({most_cells_graded / 500 + 1, 500});
    layout.set_mine(0);
    Progress unwatched;
    EXPECT_EQ(study_board(layout, {9, 9}, unwatched).name(), "unknown");
}

}  // namespace
}  // namespace sweeper::coach
