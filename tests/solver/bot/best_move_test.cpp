#include "solver/bot/move_chooser.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "solver/bot/best_move.hpp"
#include "solver/count/analysis.hpp"
#include "solver/endgame/forced_guess.hpp"
#include "solver/endgame/search.hpp"
#include "solver/model.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

using solver::best_move;

// A small position in which there is something to win and no cell is provably safe.
struct Dilemma {
    Dilemma(Random& random, int max_covered, decltype(&small_position) draw = small_position) {
        while (layouts.size() < 2 || layouts.size() > 60 ||
               !solver::analyse(position).safe.empty()) {
            position = draw(random, max_covered);
            layouts = all_layouts(position);
        }
    }

    solver::Position position{{1, 1}, 0};
    std::vector<Layout> layouts;
};

// A position as the player's parts expect it: counted, with its proven mines decided.
struct Counted {
    explicit Counted(const solver::Position& position) : knowledge(position) {
        knowledge.deduce();
        for (int pass = 0; pass < 2; ++pass) {
            counter.count(knowledge, {});
            counter.weigh(knowledge);
            counter.decide_proven(knowledge);
        }
    }

    solver::Knowledge knowledge;
    solver::Counter counter;
};

PROPERTY(BestMove, PlaysSmallEndgamesPerfectly) {
    Random random(seed);
    const Dilemma dilemma(random, 10);
    const int most = perfect_wins(dilemma.layouts);
    ASSERT_EQ(perfect_wins(dilemma.layouts, best_move(dilemma.position).value()), most);
    solver::Knowledge knowledge(dilemma.position);
    const double chance = solver::MoveChooser().decide(knowledge).value().exact_win_chance.value();
    ASSERT_EQ(std::lround(chance * static_cast<double>(dilemma.layouts.size())), most);
}

PROPERTY(BestMove, PlaysSmallEndgamesPerfectlyOnAnyGrid) {
    Random random(seed);
    const Dilemma dilemma(random, 9, small_position_on_any_grid);
    ASSERT_EQ(perfect_wins(dilemma.layouts, best_move(dilemma.position).value()),
              perfect_wins(dilemma.layouts));
}

TEST(BestMove, HasAFirstMoveOnALargeBoardWithNoEdge) {
    EXPECT_EQ(best_move({{1500, 1500, GridKind::wrap}, 300'000}), 0);
}

TEST(BestMove, ForcedGuessesAndEnclosedRegionsCostNoWin) {
    Random random(1);
    int forced = 0;
    int enclosed = 0;
    for (int i = 0; i < 600; ++i) {
        const Dilemma dilemma(random, 5 + i % 6,
                              i < 400 ? small_position : small_position_on_any_grid);
        Counted counted(dilemma.position);
        const auto expect_perfect = [&](int site) {
            EXPECT_EQ(perfect_wins(dilemma.layouts, counted.knowledge.index_of(site)),
                      perfect_wins(dilemma.layouts));
        };
        if (const auto site = find_forced_guess(counted.knowledge, counted.counter)) {
            expect_perfect(*site);
            ++forced;
        }
        if (const auto region = enclosed_region(counted.knowledge, counted.counter, 100)) {
            expect_perfect(search_endgame(counted.knowledge, *region, {}).value().site);
            ++enclosed;
        }
    }
    EXPECT_GT(forced, 30);
    EXPECT_GT(enclosed, 30);
}

TEST(BestMove, TakesAnUnavoidableCoinTossBeforeSaferGuesses) {
    std::vector<std::string> rows(12, std::string(12, 'H'));
    rows[0].replace(0, 3, "HHX");
    rows[1].replace(0, 3, "13X");
    rows[2].replace(0, 3, "012");
    rows[3].replace(0, 3, "122");
    EXPECT_LE(best_move(position_of(rows, 25)).value(), 1);
}

TEST(BestMove, IsASafeCellWhenThereIsOneAndNothingWhenThereIsNoMove) {
    EXPECT_EQ(best_move(position_of({"1HH"}, 1)), 2);
    EXPECT_EQ(best_move(position_of({"1HH"}, 2)), std::nullopt);
    EXPECT_EQ(best_move(position_of({"2HH"}, 1)), std::nullopt);
}

TEST(BestMove, StartsInACornerAndTriesAnotherWhenThatTellsLittle) {
    solver::Position position({30, 16}, 99);
    EXPECT_EQ(best_move(position), 0);
    position.cells[0] = number_cell(2);
    const Point next = position.grid.point(best_move(position).value());
    EXPECT_TRUE(next.x % 29 == 0 && next.y % 15 == 0);
}

PROPERTY(BestMove, IsACellThatCanBeSafeOnAnyBudget) {
    Random random(seed);
    const Grid grid{1 + random.below(14), 2 + random.below(12)};
    const Layout layout = random_layout(grid, 1 + random.below(grid.cells() - 1), random);
    const solver::Position position =
        partly_shown(layout, [&](Point) { return random.below(12) == 0; });
    const solver::Budget budget{.work = 1LL << random.below(18)};
    const solver::Analysis analysis = solver::analyse(position, budget);
    if (const std::optional<int> best = best_move(position, budget)) {
        ASSERT_TRUE(position.is_covered(*best) && analysis.probabilities[*best] < 1);
    } else {
        ASSERT_EQ(std::count(position.cells.begin(), position.cells.end(), Cell::covered),
                  layout.mines());
    }
}

TEST(BestMove, GuessesWellOnAHugeBoard) {
    solver::Position position({1000, 1000}, 200'000);
    position.cells[position.grid.index({500, 500})] = number_cell(5);
    EXPECT_LT(solver::analyse(position).probabilities[best_move(position).value()], 0.21);
}

}  // namespace
}  // namespace sweeper::test
