#include "dealer/no_guess/no_guess.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "dealer/brute_force.hpp"
#include "dealer/checker.hpp"
#include "dealer/ruling.hpp"
#include "dealer/version.hpp"
#include "engine/scatter.hpp"
#include "support/drawn_boards.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

using dealer::RulingKind;

dealer::Ruling deal(Grid grid, int mines, Point first, Seed seed, Progress& progress) {
    const Game game({.grid = grid, .mines = mines, .mode = Mode::no_guess});
    return dealer::rule(game, {Action::open, first}, seed, progress);
}

dealer::Ruling deal(Grid grid, int mines, Point first, Seed seed) {
    Progress progress;
    return deal(grid, mines, first, seed, progress);
}

bool keeps_the_promise(const dealer::Ruling& ruling, int mines, Point first) {
    return ruling.kind == RulingKind::none && ruling.layout && ruling.layout->mines() == mines &&
           ruling.layout->is_zero(ruling.layout->grid().index(first)) &&
           can_be_won_by_logic(*ruling.layout, first);
}

TEST(Checker, FindsACoinToss) {
    EXPECT_FALSE(can_be_won_by_logic(layout_of({"...*", "...."}), {0, 0}));
}

TEST(Checker, UsesTheMineTotal) {
    EXPECT_TRUE(can_be_won_by_logic(layout_of({"..*.."}), {0, 0}));
    EXPECT_FALSE(can_be_won_by_logic(layout_of({"..*.*"}), {0, 0}));
}

struct Request {
    Grid grid;
    int mines;
    int boards;
};

class NoGuessBoards : public testing::TestWithParam<Request> {};

TEST_P(NoGuessBoards, AreWonByLogicFromAnyFirstClick) {
    const auto [grid, mines, boards] = GetParam();
    Random random(7);
    for (int board = 0; board < boards; ++board) {
        const Point first = grid.point(board == 0   ? 0
                                       : board == 1 ? grid.cells() - 1
                                                    : random.below(grid.cells()));
        EXPECT_TRUE(keeps_the_promise(deal(grid, mines, first, board), mines, first)) << board;
    }
}

INSTANTIATE_TEST_SUITE_P(Sizes, NoGuessBoards,
                         testing::Values(Request{{8, 8}, 10, 50}, Request{{9, 9}, 10, 50},
                                         Request{{16, 16}, 40, 50}, Request{{30, 16}, 99, 50},
                                         Request{{30, 16}, 130, 50}, Request{{30, 16}, 170, 50},
                                         Request{{30, 16}, 300, 10}, Request{{9, 9}, 35, 100},
                                         Request{{9, 9}, 72, 10}, Request{{50, 50}, 500, 5},
                                         Request{{100, 100}, 2000, 3}, Request{{60, 60}, 1300, 3},
                                         Request{{200, 1}, 20, 10}, Request{{1, 200}, 1, 10},
                                         Request{{2, 100}, 30, 5}, Request{{200, 3}, 100, 5},
                                         Request{{3, 1}, 1, 2}),
                         [](const testing::TestParamInfo<Request>& request) {
                             return std::to_string(request.param.grid.width) + "x" +
                                    std::to_string(request.param.grid.height) + "_" +
                                    std::to_string(request.param.mines);
                         });

PROPERTY(NoGuess, KeepsItsPromiseOnAnySmallBoard) {
    Random random(seed);
    const Grid grid{5 + random.below(12), 5 + random.below(12)};
    const int mines = 1 + random.below(grid.cells() / 2);
    const Point first = grid.point(random.below(grid.cells()));
    ASSERT_TRUE(keeps_the_promise(deal(grid, mines, first, seed), mines, first));
}

// Boards are equally likely only if none that logic can finish is turned down.
TEST(NoGuess, AcceptsExactlyTheLayoutsThatLogicFinishes) {
    Random random(3);
    for (const auto& [grid, mines, boards] :
         {Request{{8, 8}, 10, 500}, Request{{6, 6}, 9, 1500}, Request{{12, 3}, 5, 200},
          Request{{16, 16}, 40, 200}, Request{{30, 16}, 99, 200}}) {
        int accepted = 0;
        for (int board = 0; board < boards; ++board) {
            const Point first = grid.point(random.below(grid.cells()));
            const Layout layout = scatter({.grid = grid, .mines = mines}, first, random);
            const bool finished = dealer::logic_finishes(layout, first);
            ASSERT_EQ(finished, can_be_won_by_logic(layout, first))
                << testing::PrintToString(rows_of(layout)) << first.x << "," << first.y;
            accepted += finished ? 1 : 0;
        }
        EXPECT_GT(accepted, 0);
        EXPECT_LT(accepted, boards);
    }
}

TEST(NoGuess, DealsEveryBoardThatLogicFinishesEquallyOften) {
    const Rules rules{.grid = {4, 4}, .mines = 4};
    const Point first{0, 0};
    std::vector<CellSet> possible;
    for (const CellSet mines : fitting_layouts(Board(rules))) {
        const Layout layout = layout_with(rules.grid, mines);
        if (layout.is_zero(0) && can_be_won_by_logic(layout, first)) possible.push_back(mines);
    }

    std::map<CellSet, int> drawn;
    for (Seed seed = 0; seed < 40 * possible.size(); ++seed) {
        ++drawn[mines_of(deal(rules.grid, rules.mines, first, seed).layout.value())];
    }
    EvennessTest test;
    test.add(possible, drawn);
    EXPECT_EQ(drawn.size(), possible.size());
    EXPECT_GT(test.degrees_of_freedom(), 100);
    EXPECT_LT(test.deviations(), 4);
}

TEST(NoGuess, DoesNotSweepRepairedMinesAwayFromTheFirstClick) {
    const Grid grid{30, 16};
    constexpr int boards = 200;
    int in_far_third = 0;
    for (Seed seed = 0; seed < boards; ++seed) {
        const Layout layout = deal(grid, 170, {0, 0}, seed).layout.value();
        for (int index = 0; index < grid.cells(); ++index) {
            if (layout.is_mine(index) && grid.point(index).x >= 20) ++in_far_third;
        }
    }
    EXPECT_NEAR(static_cast<double>(in_far_third) / boards, 170.0 / 3, 3);
}

TEST(NoGuess, FindsNoBoardWithoutRoomForAnOpening) {
    const dealer::Ruling ruling = deal({9, 9}, 73, {4, 4}, 1);
    EXPECT_EQ(ruling.kind, RulingKind::no_board_found);
    EXPECT_FALSE(ruling.layout);
    EXPECT_FALSE(ruling.allows_move());
}

// On two rows, a column with a single mine is always a coin toss.
TEST(NoGuess, GivesUpWhereNoBoardExists) {
    Progress progress;
    const dealer::Ruling ruling = deal({40, 2}, 15, {0, 0}, 1, progress);
    EXPECT_EQ(ruling.kind, RulingKind::no_board_found);
    EXPECT_FALSE(ruling.layout);
    EXPECT_EQ(progress.done, 1);
}

TEST(NoGuess, ShowsProgressAndCanBeCancelledMeanwhile) {
    Progress progress;
    dealer::Ruling ruling;
    std::thread worker([&] { ruling = deal({2000, 2}, 801, {0, 0}, 1, progress); });
    while (progress.done == 0) std::this_thread::yield();
    progress.cancelled = true;
    worker.join();
    EXPECT_EQ(ruling.kind, RulingKind::cancelled);
    EXPECT_FALSE(ruling.layout);
    EXPECT_LT(progress.done, 1);
}

// If these change, so does the meaning of every shared seed: raise the version with them.
TEST(NoGuess, DealsTheSameBoardsEverywhere) {
    const auto dealt = [](Grid grid, int mines) {
        return fingerprint(deal(grid, mines, {3, 3}, 2024).layout.value());
    };
    EXPECT_EQ(dealer::version, 1);
    EXPECT_EQ(dealt({9, 9}, 10), 3297071321130242756ULL);
    EXPECT_EQ(dealt({30, 16}, 99), 1084341783956826299ULL);
    EXPECT_EQ(dealt({30, 16}, 170), 6939487179292451577ULL);
    EXPECT_EQ(dealt({200, 200}, 12'000), 9844282369050710061ULL);
}

}  // namespace
}  // namespace sweeper::test
