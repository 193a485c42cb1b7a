#include <gmock/gmock.h>

#include <set>

#include "coach/journey/draft.hpp"
#include "coach/journey/endless.hpp"
#include "coach/journey/idea.hpp"
#include "coach/journey/search.hpp"
#include "formats/journey/plain_player.hpp"
#include "support/drawn_boards.hpp"
#include "support/property.hpp"

namespace sweeper::coach::composer {
namespace {

// Digits are given cells.
Puzzle drawn_puzzle(Chapter chapter, const test::Rows& rows, GridKind kind = GridKind::square) {
    Puzzle puzzle{"drawn", chapter, test::layout_of(rows, kind), {}};
    const Grid grid = puzzle.layout.grid();
    for (int cell = 0; cell < grid.cells(); ++cell) {
        const char symbol = rows[cell / grid.width][cell % grid.width];
        if (symbol >= '0' && symbol <= '8') puzzle.given.push_back(cell);
    }
    return puzzle;
}

Puzzle with_some_cells_given(Seed seed, Chapter chapter) {
    Random random(seed);
    Draft draft{test::layout_on_any_grid(random, {9, 8}, 25), {}};
    for (int cell = 0; cell < draft.layout.grid().cells(); ++cell) {
        if (!draft.layout.is_safe(cell)) draft.layout.set_muted(cell, false);
        if (draft.layout.is_safe(cell) && random.below(4) == 0) draft.given.push_back(cell);
    }
    return puzzle_of(draft, chapter);
}

PROPERTY(Walker, GetsAsFarWithTwoNumbersAsThePlainPlayer) {
    const Puzzle puzzle = with_some_cells_given(seed, Chapter::two_numbers);
    test::PlainPlayer player(puzzle, {});
    const test::PlainPlayer::Outcome outcome = player.play();
    Walker walker(puzzle.layout, puzzle.chapter);
    const Path& path = walker.walk(puzzle.layout, puzzle.given);
    EXPECT_EQ(path.solved, outcome.solved);
    EXPECT_EQ(measure(path).ideas, outcome.pair_turns);
    for (int cell = 0; cell < puzzle.layout.grid().cells(); ++cell)
        EXPECT_EQ(walker.field()[cell].settled, !player.position().is_covered(cell)) << cell;
}

PROPERTY(Walker, SettlesOnlyWhatCanBeProven) {
    const Puzzle puzzle = with_some_cells_given(seed, Chapter::master);
    test::PlainPlayer player(puzzle, {.chains = true, .total = true});
    player.play();
    Walker walker(puzzle.layout, puzzle.chapter);
    walker.walk(puzzle.layout, puzzle.given);
    for (const int cell : walker.field().settled())
        EXPECT_FALSE(puzzle.layout.is_safe(cell) && player.position().is_covered(cell)) << cell;
}

TEST(Idea, IsNotNeededWhereEasierLogicDoes) {
    const test::Rows singles{"0001.", "0112*", "01*..", "01..."};
    const test::Rows pair{"00000", "11211", ".*.*.", "....."};
    EXPECT_TRUE(needs_its_idea(drawn_puzzle(Chapter::first_steps, singles)));
    EXPECT_FALSE(needs_its_idea(drawn_puzzle(Chapter::two_numbers, singles)));
    for (std::size_t index = 0; index < chapter_names.size(); ++index) {
        const auto chapter = static_cast<Chapter>(index);
        EXPECT_EQ(needs_its_idea(drawn_puzzle(chapter, pair)), chapter == Chapter::two_numbers)
            << name_of(chapter);
    }
}

TEST(Search, RefusesMoreMinesThanFit) {
    Progress progress;
    EXPECT_THROW(search(Layout({3, 3}), Chapter::first_steps, {.mines = 7, .silent = 2}, progress),
                 std::invalid_argument);
}

TEST(Search, GivesNothingIfTheOutlineCannotShowTheIdea) {
    Progress progress;
    EXPECT_FALSE(search(Layout({5, 5}), Chapter::no_edges, {.mines = 5, .dearest = 12}, progress));
}

TEST(Endless, KeepsOrMirrorsTheOutlineAndRepeatsForASeed) {
    const std::array models{drawn_puzzle(
        Chapter::honeycomb, {"#1..#", "*1..#", "*...*", "....#", "#...."}, GridKind::hex)};
    std::set<test::Rows> outlines;
    for (Seed seed = 1; seed <= 6; ++seed) {
        Progress progress;
        const Puzzle puzzle = compose_endless(models, seed, progress).value();
        EXPECT_EQ(compose_endless(models, seed, progress), puzzle);
        outlines.insert(test::rows_of(puzzle.layout.ground()));
    }
    EXPECT_THAT(outlines, testing::UnorderedElementsAre(
                              test::Rows{"#...#", "....#", ".....", "....#", "#...."},
                              test::Rows{"#...#", "....#", ".....", "....#", "....#"}));
}

TEST(Endless, GivesNothingWhenCancelledAndRefusesBadModels) {
    const std::array models{
        drawn_puzzle(Chapter::two_numbers, {"0001.", "0112*", "01*..", "01..."})};
    Progress progress;
    EXPECT_THROW(compose_endless({}, 1, progress), std::invalid_argument);
    EXPECT_THROW(compose_endless(models, 1, progress), std::invalid_argument);
    progress.cancelled = true;
    EXPECT_FALSE(compose_endless(models, 1, progress));
}

}  // namespace
}  // namespace sweeper::coach::composer
