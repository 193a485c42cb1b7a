#include "solver/count/analysis.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "solver/model.hpp"
#include "support/drawn_boards.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

using solver::analyse;
using solver::Analysis;
using solver::Position;

void expect_sound(const Analysis& analysis, const Layout& layout) {
    ASSERT_TRUE(analysis.possible);
    for (const int index : analysis.safe) ASSERT_FALSE(layout.is_mine(index));
    for (const int index : analysis.mines) ASSERT_TRUE(layout.is_mine(index));
    for (const double chance : analysis.probabilities) ASSERT_TRUE(chance >= 0 && chance <= 1);
}

double expected_mines(const Analysis& analysis) {
    return std::accumulate(analysis.probabilities.begin(), analysis.probabilities.end(), 0.0);
}

void check_against_brute_force(const Position& position) {
    const std::vector<Layout> layouts = all_layouts(position);
    const Analysis analysis = analyse(position);
    ASSERT_TRUE(analysis.exact);
    ASSERT_EQ(analysis.possible, !layouts.empty());
    if (layouts.empty()) return;
    std::vector<int> safe;
    std::vector<int> mines;
    for (int index = 0; index < position.grid.cells(); ++index) {
        double mined = 0;
        for (const Layout& layout : layouts) mined += layout.is_mine(index) ? 1 : 0;
        const double chance = mined / static_cast<double>(layouts.size());
        ASSERT_TRUE(std::abs(analysis.probabilities[index] - chance) < 1e-12);
        if (position.is_covered(index) && chance == 0) safe.push_back(index);
        if (position.is_covered(index) && chance == 1) mines.push_back(index);
    }
    ASSERT_EQ(analysis.safe, safe);
    ASSERT_EQ(analysis.mines, mines);
}

PROPERTY(Analyse, AgreesWithBruteForce) {
    Random random(seed);
    for (int i = 0; i < 8; ++i) check_against_brute_force(small_position(random, 14));
}

PROPERTY(Analyse, AgreesWithBruteForceOnAnyGrid) {
    Random random(seed);
    for (int i = 0; i < 12; ++i) {
        Position position = small_position_on_any_grid(random, 13 - random.below(5));
        if (i % 4 == 0) position.mines += random.below(3) - 1;
        check_against_brute_force(position);
    }
}

PROPERTY(Analyse, AgreesWithBruteForceWhenANumberOrTheTotalIsAltered) {
    Random random(seed);
    for (int i = 0; i < 8; ++i) {
        Position position = small_position(random, 13);
        position.mines = std::max(position.mines + random.below(5) - 2, 0);
        position.cells[random.below(position.grid.cells())] = number_cell(random.below(4));
        check_against_brute_force(position);
    }
}

PROPERTY(Analyse, ProvesNothingFalseOnAnyBudget) {
    Random random(seed);
    const Layout layout = random_layout({16, 10}, 35, random);
    const Position position = partly_shown(layout, [&](Point) { return random.below(10) < 3; });
    const Analysis full = analyse(position);
    const Analysis cut = analyse(position, {.work = random.below(20'000)});
    ASSERT_TRUE(full.exact && cut.possible);
    ASSERT_TRUE(
        std::includes(full.safe.begin(), full.safe.end(), cut.safe.begin(), cut.safe.end()));
    ASSERT_TRUE(
        std::includes(full.mines.begin(), full.mines.end(), cut.mines.begin(), cut.mines.end()));
    ASSERT_TRUE(!cut.exact || cut.probabilities == full.probabilities);
}

TEST(Analyse, UsesTheMineTotal) {
    EXPECT_EQ(analyse(position_of({"H1H1HH"}, 1)).safe, (std::vector{0, 4, 5}));
    EXPECT_EQ(analyse(position_of({"H1H1HH"}, 3)).mines, (std::vector{0, 4, 5}));
    EXPECT_FALSE(analyse(position_of({"H1H1HH"}, 4)).possible);
}

TEST(Analyse, TakesAFlagForAnOpinion) {
    Game game = game_on({"..*."});
    game.apply({Action::mark, {3, 0}});
    game.apply({Action::open, {0, 0}});
    EXPECT_EQ(analyse(Position(game.board())).safe, std::vector{3});
}

// Along the row, mines are either in every other gap or in all the rest, which takes one more.
// Each extra mine is unlikely, and these are far too many for a double.
TEST(Analyse, CallsNothingCertainForBeingUnlikely) {
    constexpr Grid grid{1999, 600};
    Layout layout(grid);
    for (int x = 2; x < grid.width; x += 4) layout.set_mine(x);
    Position position = partly_shown(layout, [](Point at) { return at.y == 0 && at.x % 2 == 1; });
    position.mines = 1100;
    const Analysis analysis = analyse(position);
    EXPECT_TRUE(analysis.possible && analysis.exact);
    EXPECT_TRUE(analysis.safe.empty() && analysis.mines.empty());
    EXPECT_NEAR(expected_mines(analysis), position.mines, 1e-6);
}

TEST(Analyse, CountsTheLargestBoardExactly) {
    Random random(1);
    const Layout layout = random_layout({max_side, max_side}, 800'000, random);
    const Analysis analysis =
        analyse(partly_shown(layout, [](Point at) { return at.y == 7 && at.x % 2 == 0; }));
    EXPECT_TRUE(analysis.exact);
    expect_sound(analysis, layout);
    EXPECT_NEAR(expected_mines(analysis), layout.mines(), 1e-3);
}

TEST(Analyse, EstimatesALatticeTooWideToCount) {
    Random random(2);
    const Layout layout = random_layout({100, 100}, 2000, random);
    const Analysis analysis =
        analyse(partly_shown(layout, [](Point at) { return at.x % 2 == 1 && at.y % 2 == 1; }),
                {.work = 5'000'000});
    EXPECT_FALSE(analysis.exact);
    EXPECT_FALSE(analysis.safe.empty());
    expect_sound(analysis, layout);
    EXPECT_NEAR(expected_mines(analysis), layout.mines(), 100);
}

TEST(Analyse, EstimatesComeCloseWhenMemoryOrPatienceRunsOut) {
    Random random(3);
    const Layout layout = random_layout({30, 16}, 99, random);
    const Position position = partly_shown(layout, [&](Point) { return random.below(10) < 2; });
    const Analysis full = analyse(position);
    Progress progress;
    progress.cancelled = true;
    for (const solver::Budget budget : {solver::Budget{.memory = 0}, {.progress = &progress}}) {
        const Analysis cut = analyse(position, budget);
        EXPECT_FALSE(cut.exact);
        double error = 0;
        for (int i = 0; i < 480; ++i)
            error += std::abs(cut.probabilities[i] - full.probabilities[i]);
        EXPECT_LT(error / 480, 0.03);
    }
}

TEST(Analyse, MatchesTheSamplePositions) {
    if (sample_files().empty()) GTEST_SKIP() << "no samples in " << SAMPLE_POSITIONS;
    for (std::filesystem::path path : sample_files()) {
        SCOPED_TRACE(path.string());
        const Analysis analysis = analyse(read_sample(path));
        std::ifstream expected(path.replace_extension(".prob"));
        ASSERT_EQ(analysis.possible, expected.is_open());
        ASSERT_TRUE(analysis.exact);
        for (const double chance : analysis.probabilities) {
            std::string word;
            expected >> word;
            ASSERT_NEAR(chance, word == "-" ? 0 : std::stod(word), 1e-9);
        }
    }
}

}  // namespace
}  // namespace sweeper::test
