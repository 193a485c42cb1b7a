#include "engine/game.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

#include "support/drawn_boards.hpp"

namespace sweeper::test {
namespace {

MoveResult open(Game& game, int x, int y) {
    return game.apply({Action::open, {x, y}});
}

MoveResult mark(Game& game, int x, int y) {
    return game.apply({Action::mark, {x, y}});
}

MoveResult chord(Game& game, int x, int y) {
    return game.apply({Action::chord, {x, y}});
}

TEST(Game, FloodsThroughDiagonalZeros) {
    Game game = game_on({"...*", "....", "....", "*..."});
    open(game, 0, 0);
    EXPECT_EQ(rows_of(game.board()), (Rows{"001F", "0011", "1100", "F100"}));
    EXPECT_EQ(game.board().state, State::won);
    EXPECT_EQ(game.board().mines_left(), 0);
}

TEST(Game, AFlagStopsAClickAndAFloodButAQuestionMarkDoesNot) {
    Game game = game_on({".....*"}, {.question_marks = true});
    mark(game, 1, 0);
    mark(game, 1, 0);
    mark(game, 2, 0);
    EXPECT_EQ(rows_of(game.board()), Rows{"H?FHHH"});
    EXPECT_EQ(open(game, 2, 0).refusal, Refusal::flagged);
    EXPECT_EQ(open(game, 0, 0).opened, 2);
    EXPECT_EQ(rows_of(game.board()), Rows{"00FHHH"});
}

TEST(Game, AHitCostsDamageAndPlayGoesOn) {
    Game game = game_on({"*.*.*"}, {.lives = 3, .damage = 2});
    EXPECT_EQ(open(game, 0, 0).exploded, std::vector{0});
    EXPECT_EQ(game.board().lives, 1);
    EXPECT_EQ(game.board().state, State::playing);
    EXPECT_EQ(game.board().mines_left(), 2);
    EXPECT_EQ(open(game, 0, 0).refusal, Refusal::already_open);

    open(game, 2, 0);
    EXPECT_EQ(game.board().lives, 0);
    EXPECT_EQ(game.board().state, State::lost);
    EXPECT_EQ(rows_of(game.board()), Rows{"XHXH*"});
    EXPECT_EQ(open(game, 1, 0).refusal, Refusal::game_over);
}

TEST(Game, AChordCountsExplodedMinesAsFlags) {
    Game game = game_on({"*..*"});
    open(game, 1, 0);
    EXPECT_EQ(chord(game, 1, 0).refusal, Refusal::flags_differ);
    open(game, 0, 0);
    chord(game, 1, 0);
    EXPECT_EQ(rows_of(game.board()), Rows{"X11F"});
}

TEST(Game, AChordWithAWrongFlagLosesAndStillOpensTheSafeCells) {
    Game game = game_on({"*..", "..."}, {.lives = 1});
    open(game, 1, 0);
    mark(game, 2, 0);
    chord(game, 1, 0);
    EXPECT_EQ(rows_of(game.board()), (Rows{"X1W", "110"}));
    EXPECT_EQ(game.board().state, State::lost);
}

TEST(Game, TheCounterGoesBelowZero) {
    Game game = game_on({"*..."});
    mark(game, 1, 0);
    mark(game, 2, 0);
    EXPECT_EQ(game.board().mines_left(), -1);
    EXPECT_EQ(game.board().state, State::ready);
}

TEST(Game, WinByFlagsNeedsExactlyTheMines) {
    Game game = game_on({"*..*."}, {.win_by_flags = true});
    open(game, 0, 0);
    mark(game, 4, 0);
    mark(game, 3, 0);
    EXPECT_EQ(game.board().state, State::playing);
    mark(game, 4, 0);
    EXPECT_EQ(game.board().state, State::won);
}

TEST(Game, FlagsPlacedBeforeTheDealAreJudgedByIt) {
    Game game({.grid = {4, 1}, .mines = 1, .win_by_flags = true});
    mark(game, 1, 0);
    EXPECT_EQ(game.board().state, State::ready);
    game.lay(layout_of({".*.."}));
    open(game, 0, 0);
    EXPECT_EQ(game.board().state, State::won);
}

TEST(Game, MinesMoveOnlyInWaysThatAgreeWithTheBoard) {
    Game game = game_on({"*...."});
    open(game, 1, 0);
    EXPECT_THROW(game.lay(layout_of({"....*"})), std::invalid_argument);
    EXPECT_THROW(game.lay(layout_of({"*...*"})), std::invalid_argument);
    game.lay(layout_of({"..*.."}));
    EXPECT_EQ(open(game, 0, 0).opened, 1);
}

TEST(Game, RefusesCellsOffTheBoard) {
    Game game = game_on({"*."});
    for (const Point at : {Point{-1, 0}, Point{2, 0}, Point{0, 1}, Point{0, -1}}) {
        EXPECT_EQ(game.apply({Action::open, at}).refusal, Refusal::off_board);
    }
    EXPECT_EQ(game.board().state, State::ready);
}

TEST(Game, FloodsTheLargestBoard) {
    Game game({.grid = {max_side, max_side}, .mines = 1});
    Layout layout(game.rules().grid);
    layout.set_mine(game.rules().grid.index({700, 900}));
    game.lay(layout);
    EXPECT_EQ(open(game, 0, 0).changed.size(), 4'000'000U);
    EXPECT_EQ(game.board().state, State::won);
}

TEST(Game, AFloodThatClearsFlagsGoesOnBehindThem) {
    Game game = game_on({".....*.."});
    game.let_floods_clear_flags();
    for (const int x : {1, 3, 4, 5, 6}) mark(game, x, 0);
    EXPECT_EQ(open(game, 1, 0).refusal, Refusal::flagged);
    const MoveResult result = open(game, 0, 0);
    EXPECT_EQ(rows_of(game.board()), Rows{"00001FFH"});
    EXPECT_EQ(result.opened, 5);
    EXPECT_EQ(result.flags_cleared, 3);
    EXPECT_EQ(game.board().flags, 2);
}

}  // namespace
}  // namespace sweeper::test
