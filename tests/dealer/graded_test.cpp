#include <gtest/gtest.h>

#include <map>

#include "dealer/brute_force.hpp"
#include "dealer/grade_model.hpp"
#include "dealer/logic/grade.hpp"
#include "dealer/no_guess/graded.hpp"
#include "dealer/ruling.hpp"
#include "support/any_grid.hpp"
#include "support/drawn_boards.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

constexpr std::array all_grades{Difficulty::easy, Difficulty::medium, Difficulty::hard,
                                Difficulty::evil};

dealer::Ruling deal_at(const Rules& rules, Point first, Seed seed) {
    Progress unwatched;
    return dealer::rule(Game(rules), {Action::open, first}, seed, unwatched);
}

Rules graded_rules(const Preset& preset, Difficulty grade) {
    return {
        .grid = preset.grid, .mines = preset.mines, .mode = Mode::no_guess, .difficulty = grade};
}

void expect_exact_grade(const Rules& rules, Point first, Seed seed) {
    SCOPED_TRACE(testing::Message() << name_of(rules.grid.kind) << ' ' << rules.grid.width << ' '
                                    << name_of(rules.difficulty) << " seed " << seed);
    const std::optional<Layout> layout = deal_at(rules, first, seed).layout;
    if (!layout) FAIL() << "no board";
    Game(rules).lay(*layout);  // throws if it does not fit
    EXPECT_TRUE(layout->is_zero(rules.grid.index(first)));
    const std::optional<Difficulty> grade = grade_by_definition(*layout, first);
    EXPECT_TRUE(rules.difficulty == Difficulty::any ? grade.has_value()
                                                    : grade == rules.difficulty);
}

TEST(Grades, AreThoseOfTheDefinitionOnAnyGrid) {
    Random random(1);
    std::map<std::optional<Difficulty>, int> met;
    for (int board = 0; board < 2500; ++board) {
        const Layout layout = layout_on_any_grid(random, {9, 8}, 10 + random.below(15));
        int first = 0;
        while (!layout.is_safe(first)) ++first;
        for (int cell = 0; cell < layout.grid().cells() && board % 8 != 0; ++cell) {
            if (layout.is_zero(cell)) first = cell;
        }
        Progress unwatched;
        dealer::WorkMeter meter(layout.grid(), unwatched);
        const std::optional<Difficulty> grade =
            dealer::grade_of(layout, layout.grid().point(first), meter);
        ASSERT_EQ(grade, grade_by_definition(layout, layout.grid().point(first))) << board;
        ++met[grade];
    }
    EXPECT_GT(met[std::nullopt], 100);
    for (const Difficulty grade : std::span(all_grades).first(3)) EXPECT_GT(met[grade], 40);
}

class EachPreset : public testing::TestWithParam<std::size_t> {};

TEST_P(EachPreset, IsDealtInExactlyTheGradeFromAnyFirstClick) {
    const Preset& preset = presets[GetParam()];
    Random clicks(GetParam());
    for (const Difficulty grade : all_grades) {
        if (grade == Difficulty::evil && preset.name == "beginner") continue;
        expect_exact_grade(graded_rules(preset, grade), {0, 0}, 1);
        expect_exact_grade(graded_rules(preset, grade),
                           preset.grid.point(clicks.below(preset.grid.cells())), 2);
    }
}

INSTANTIATE_TEST_SUITE_P(Graded, EachPreset, testing::Range<std::size_t>(0, presets.size()));

PROPERTY(Graded, AnyGroundIsDealtWithoutAGuess) {
    Random random(seed);
    Rules rules = rules_on_any_grid(random, Mode::no_guess);
    rules.difficulty = random.below(4) == 0 ? Difficulty::easy : Difficulty::any;
    if (random.below(2) == 0) rules.mines *= 2;  // so that it takes a repair
    expect_exact_grade(
        rules, Board(rules).cell_nearest(rules.grid.point(random.below(rules.grid.cells()))), seed);
}

TEST(Graded, ShapesSilentCellsAndLargeBoardsHaveGradesToo) {
    for (const Difficulty grade : all_grades) {
        Rules rules = graded_rules({"", {21, 19}, 52}, grade);
        rules.shape = Shape::heart;
        rules.silent = 5;
        expect_exact_grade(rules, {10, 9}, 3);
        expect_exact_grade(graded_rules({"", {44, 30}, 280}, grade), {3, 3}, 4);
    }
}

TEST(Graded, AGradeThatCannotBeHadIsRefusedWithTheNearest) {
    const Preset huge{"", {dealer::most_cells_with_stalls / 100 + 1, 100}, 1500};
    const dealer::Ruling ruling = deal_at(graded_rules(huge, Difficulty::evil), {5, 5}, 1);
    EXPECT_FALSE(ruling.layout);
    EXPECT_EQ(ruling.kind, dealer::RulingKind::no_board_found);
    EXPECT_EQ(ruling.nearest_grade, Difficulty::medium);

    const dealer::Ruling cramped =
        deal_at(graded_rules({"", {4, 4}, 12}, Difficulty::hard), {1, 1}, 1);
    EXPECT_EQ(cramped.kind, dealer::RulingKind::no_board_found);
    EXPECT_FALSE(cramped.nearest_grade);
}

// Codes hold a seed in the place of a board.
TEST(Graded, ASeedKeepsItsBoard) {
    std::vector<std::uint64_t> dealt;
    for (const std::size_t preset : {2, 6, 8}) {
        for (const Difficulty grade : all_grades)
            dealt.push_back(fingerprint(
                deal_at(graded_rules(presets[preset], grade), {3, 4}, 7).layout.value()));
    }
    // These take widened spans, or a repair.
    for (const Preset& board : {presets[0], Preset{"", {30, 16}, 150}, Preset{"", {50, 30}, 300}}) {
        for (const Seed seed : {1, 2}) {
            const std::optional<Layout> layout =
                deal_at(graded_rules(board, Difficulty::evil), {3, 4}, seed).layout;
            dealt.push_back(layout ? fingerprint(*layout) : 0);
        }
    }
    for (const Mode mode : {Mode::classic, Mode::no_guess}) {
        const Rules rules{.grid = {15, 15, GridKind::hex},
                          .mines = 40,
                          .mode = mode,
                          .shape = Shape::ring,
                          .silent = 20};
        dealt.push_back(fingerprint(deal_at(rules, {2, 7}, 7).layout.value()));
    }
    std::uint64_t all = 0;
    for (const std::uint64_t board : dealt) all = next_seed(all ^ board);
    EXPECT_EQ(all, 13943553178507467606U);
}

PROPERTY(MovingMines, KeepEachModesPromiseAndTheGroundOnAnyGrid) {
    Random random(seed);
    const Layout layout = layout_on_any_grid(random, {5, 4}, 25);
    const Mode mode = random.below(2) == 0 ? Mode::fair : Mode::strict;
    Game game(fitted({.lives = max_lives, .mode = mode, .first_click = FirstClick::any}, layout));
    game.lay(layout);
    while (!game.board().is_over()) {
        const int cell = random.below(layout.grid().cells());
        const Move move{Action::open, layout.grid().point(cell)};
        if (game.check(move) != Refusal::none) continue;
        const CellSet safe = provably_safe(game.board());
        const bool is_safe = (safe >> cell & 1) != 0;
        const bool is_mine = (provable_mines(game.board()) >> cell & 1) != 0;
        const bool lay_on_mine = game.layout().value().is_mine(cell);

        Progress unwatched;
        const dealer::Ruling ruling = dealer::rule(game, move, seed, unwatched);
        if (ruling.layout) game.lay(*ruling.layout);
        const bool hit = !game.apply(move).exploded.empty();
        ASSERT_EQ(hit, is_mine || (!is_safe && safe != 0 && (mode == Mode::strict || lay_on_mine)));
        ASSERT_EQ(game.layout().value().ground(), layout.ground());
    }
}

}  // namespace
}  // namespace sweeper::test
