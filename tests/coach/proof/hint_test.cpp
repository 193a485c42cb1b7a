#include <gmock/gmock.h>

#include "coach/proof/checker.hpp"
#include "engine/random.hpp"
#include "support/any_grid.hpp"
#include "support/drawn_boards.hpp"
#include "support/property.hpp"

namespace sweeper::coach {
namespace {

solver::Position position_of(const test::Rows& rows, int mines, GridKind kind = GridKind::square) {
    solver::Position position(
        {static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), kind}, mines);
    auto cell = position.cells.begin();
    for (const std::string& row : rows) {
        for (const char symbol : row) {
            *cell++ = static_cast<Cell>(std::string_view("012345678HF?X*WB#").find(symbol));
        }
    }
    return position;
}

Hint checked_hint(const test::Rows& rows, int mines, const Query& query = {}) {
    const solver::Position position = position_of(rows, mines);
    Hint hint = find_hint(position, query).value_or(Hint{});
    EXPECT_EQ(test::fault_in(hint, position), "");
    return hint;
}

TEST(Hints, TheNearestOfEquallySimpleProofsIsChosen) {
    const test::Rows rows{"H10001H", "1100011"};
    EXPECT_EQ(checked_hint(rows, 2, {.focus = Point{1, 1}}).cells, Cells{0});
    EXPECT_EQ(checked_hint(rows, 2, {.focus = Point{5, 1}}).cells, Cells{6});
}

TEST(Hints, AKnownMineBringsItsOwnNumberAlong) {
    const Hint hint = checked_hint({"1F1HHH"}, 2);
    EXPECT_EQ(hint.pattern, Pattern::single_safe);
    EXPECT_EQ(hint.cells, Cells{3});
    EXPECT_EQ(hint.because, (Cells{0, 2}));
    ASSERT_EQ(hint.steps.size(), 1);
    EXPECT_EQ(hint.steps[0].circled, Cells{2});
}

TEST(Hints, APlayerWithoutFlagsIsLedPastTheMineToASafeCell) {
    EXPECT_EQ(checked_hint({"1H1HHH"}, 2).kind, Hint::Kind::mine);
    const Hint hint = checked_hint({"1H1HHH"}, 2, {.safe_cells_only = true});
    EXPECT_EQ(hint.cells, Cells{3});
    EXPECT_EQ(hint.steps.size(), 2);
}

TEST(Hints, PatternsAreNamedAlsoWithKnownMinesTakenOff) {
    EXPECT_EQ(checked_hint({"HHHH", "11HH"}, 2).pattern, Pattern::one_one);
    EXPECT_EQ(checked_hint({"HHHH", "22HH", "XHHH"}, 3).pattern, Pattern::reduced_one_one);
    EXPECT_EQ(checked_hint({"HHH", "121"}, 2).pattern, Pattern::one_two_one);
    EXPECT_EQ(checked_hint({"HHH", "232", "1X1"}, 3).pattern, Pattern::reduced_one_two_one);
    EXPECT_EQ(checked_hint({"HHHH", "1221"}, 2).pattern, Pattern::one_two_two_one);
}

TEST(Hints, AWrongFlagComesFirstAndIsNotBuiltUpon) {
    const Hint hint = checked_hint({"1H1F1HH"}, 2, {.focus = Point{6, 0}});
    EXPECT_TRUE(hint.wrong_flag);
    EXPECT_EQ(hint.cells, Cells{3});
    EXPECT_EQ(checked_hint({"F1HHH"}, 2).kind, Hint::Kind::guess);
}

TEST(Hints, TheTotalIsCountedOut) {
    const Hint hint = checked_hint({"H1HHH"}, 1);
    EXPECT_EQ(hint.pattern, Pattern::mine_total);
    EXPECT_TRUE(hint.uses_total);
    EXPECT_EQ(hint.cells, (Cells{3, 4}));
    EXPECT_EQ(hint.steps[0].dashed, (Cells{0, 2}));
}

TEST(Hints, AWrongFlagThatIsFarFromProvenWaitsOnlyForAReaderOfPages) {
    EXPECT_TRUE(checked_hint({"1H1H1H1H1H1F"}, 3).wrong_flag);
    EXPECT_TRUE(checked_hint({"1H1H1H1F"}, 2, {.reads_page_by_page = true}).wrong_flag);
    const Hint hint = checked_hint({"1H1H1H1H1H1F"}, 3, {.reads_page_by_page = true});
    EXPECT_FALSE(hint.wrong_flag);
    EXPECT_EQ(hint.steps.size(), 1);
}

TEST(Hints, ACountFindsItsMinesFirst) {
    const Hint hint = checked_hint({"FHHHHHH10", "H112H2110", "H101H1000", "H20111000", "H30000111",
                                    "H200001HH", "H1111011H", "HHHH2001H", "HHHH2001H"},
                                   10);
    EXPECT_TRUE(hint.wrong_flag);
    EXPECT_EQ(hint.pattern, Pattern::mine_total);
    ASSERT_EQ(hint.steps.size(), 2);
    EXPECT_EQ(hint.steps[0].mines.size(), 6);
    EXPECT_EQ(hint.steps[1].known_mines, hint.steps[0].mines);
}

// Late in a game the total decides often, and the player may have flagged any part of the mines.
PROPERTY(Hints, BuildOnlyOnWhatThePlayerHasOrShowTheWay) {
    Random random(seed);
    const Layout layout = test::layout_on_any_grid(random, {7, 6}, 22);
    solver::Position position(layout.grid(), layout.mines());
    const int flagging = random.below(3);
    for (int cell = 0; cell < layout.grid().cells(); ++cell) {
        Cell& shown = position.cells[cell];
        if (layout.is_mine(cell) ? random.below(2) < flagging : random.below(25) == 0) {
            shown = Cell::flag;
        } else if (!layout.is_mine(cell) && random.below(10) < 6) {
            shown = layout.shown(cell);
        }
        if (layout.is_hole(cell)) shown = Cell::hole;
    }
    for (const bool safe_cells_only : {false, true}) {
        const std::optional<Hint> hint = find_hint(position, {.safe_cells_only = safe_cells_only});
        ASSERT_EQ(hint ? test::fault_in(*hint, position) : "", "");
    }
    for (int cell = 0; cell < layout.grid().cells(); ++cell) {
        if (position.cells[cell] == Cell::flag && layout.is_mine(cell)) continue;
        const std::optional<Hint> hint = explain_cell(position, cell);
        ASSERT_EQ(hint ? test::fault_in(*hint, position) : "", "") << "cell " << cell;
    }
}

TEST(Hints, OnlyA5050ThatNothingCanResolveIsCalledTrue) {
    EXPECT_EQ(checked_hint({"HH", "11"}, 1).pattern, Pattern::fifty_fifty);
    EXPECT_EQ(checked_hint({"H1HHH"}, 2).pattern, Pattern::guess);
}

TEST(Hints, ThereIsNoneForAnImpossibleOrFinishedPositionOrOnceCancelled) {
    EXPECT_FALSE(find_hint(position_of({"2H"}, 1)));
    EXPECT_FALSE(find_hint(position_of({"1F"}, 1)));
    Progress progress;
    progress.cancelled = true;
    EXPECT_FALSE(find_hint(position_of({"1H"}, 1), {}, {.progress = &progress}));
}

PROPERTY(Hints, HoldWhereverNumbersAndFlagsAreStrewn) {
    Random random(seed);
    Layout layout({6, 5});
    while (layout.mines() < 8) layout.set_mine(static_cast<int>(random.below(30)));
    solver::Position position(layout.grid(), layout.mines());
    for (int cell = 1; cell < 30; ++cell) {
        const auto whim = random.below(20);
        if (whim == 0) position.cells[cell] = layout.is_mine(cell) ? Cell::exploded : Cell::flag;
        if (whim > 11) {
            position.cells[cell] =
                layout.is_mine(cell) ? Cell::flag : number_cell(layout.mines_around(cell));
        }
    }
    const Hint hint = find_hint(position).value_or(Hint{});
    ASSERT_EQ(test::fault_in(hint, position), "");
}

PROPERTY(Hints, HoldOnAnyGrid) {
    Random random(seed);
    for (int board = 0; board < 4; ++board) {
        const Layout layout = test::layout_on_any_grid(random, {7, 6}, 25);
        solver::Position position(layout.grid(), layout.mines());
        for (int cell = 0; cell < layout.grid().cells(); ++cell) {
            const int whim = random.below(20);
            Cell& shown = position.cells[cell];
            if (whim == 0) shown = layout.is_mine(cell) ? Cell::exploded : Cell::flag;
            if (whim > 12) shown = layout.is_mine(cell) ? Cell::flag : layout.shown(cell);
            if (layout.is_hole(cell)) shown = Cell::hole;
        }
        const std::optional<Hint> hint = find_hint(position);
        bool has_work = false;
        for (int cell = 0; cell < layout.grid().cells(); ++cell)
            has_work = has_work || (layout.is_safe(cell) && position.is_covered(cell));
        ASSERT_TRUE(hint || !has_work);
        ASSERT_EQ(hint ? test::fault_in(*hint, position) : "", "");
    }
}

TEST(Hints, SpeakOfWhatTheGridHas) {
    const auto terms = [](const test::Rows& rows, int mines, GridKind kind) {
        std::string keys;
        const Hint hint = find_hint(position_of(rows, mines, kind)).value();
        for (const Message& term : hint.grid_terms) keys += term.key.substr(term.key.rfind('.'));
        return keys;
    };
    EXPECT_EQ(terms({"1H1HHH"}, 2, GridKind::square), "");
    EXPECT_EQ(terms({"1H1HHH"}, 2, GridKind::hex), ".six");
    EXPECT_EQ(terms({"B1HHH", "###HH"}, 2, GridKind::square), ".silent.hole");
    EXPECT_EQ(terms({"HHHHH", "0HHHH", "HHHHH"}, 2, GridKind::wrap), ".wraps_across");
    EXPECT_EQ(terms({"HH0HH", "HHHHH", "HHHHH"}, 2, GridKind::wrap), ".wraps_down");
    EXPECT_EQ(terms({"HHHHH", "HH0HH", "HHHHH"}, 2, GridKind::wrap), "");
}

TEST(Hints, ARowIsReadAcrossAnEdgeThatWraps) {
    const test::Rows rows{"HHBBBH", "21BBB1", "BBBBBB", "BBBBBB"};
    EXPECT_EQ(find_hint(position_of(rows, 2, GridKind::wrap)).value().pattern,
              Pattern::one_two_one);
}

TEST(Checker, RefusesAProofThatIsFalseShortOrPadded) {
    const solver::Position position = position_of({"1F1H1HHH"}, 3);
    const Hint sound = checked_hint({"1F1H1HHH"}, 3);
    Hint hint = sound;
    hint.kind = Hint::Kind::mine;
    EXPECT_EQ(test::fault_in(hint, position), "it does not follow");
    hint = sound;
    hint.because = {2};
    EXPECT_EQ(test::fault_in(hint, position), "it does not follow");
    hint.because = {0, 2, 4};
    EXPECT_EQ(test::fault_in(hint, position), "a cited number is idle");
}

TEST(Checker, RefusesAProofThatLeavesOutAStep) {
    const test::Rows rows{"1H1HHH"};
    Hint hint = checked_hint(rows, 2, {.safe_cells_only = true});
    hint.steps.erase(hint.steps.begin());
    EXPECT_EQ(test::fault_in(hint, position_of(rows, 2)), "it uses a mine that was never found");
    hint.steps.front().known_mines.clear();
    EXPECT_EQ(test::fault_in(hint, position_of(rows, 2)), "a page skips something");
}

}  // namespace
}  // namespace sweeper::coach
