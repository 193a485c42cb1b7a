#include <gtest/gtest.h>

#include "engine/scatter.hpp"
#include "support/any_grid.hpp"
#include "support/drawn_boards.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

TEST(Grids, NeighboursAreThoseThatLieNextToEachOther) {
    for (int size = 0; size < 3 * 6 * 6; ++size) {
        const Grid grid{1 + size % 6, 1 + size / 6 % 6, static_cast<GridKind>(size / 36)};
        if (std::min(grid.width, grid.height) < grid.neighbourhood().shortest_side) continue;
        for (int index = 0; index < grid.cells(); ++index) {
            const Point at = grid.point(index);
            std::vector<int> listed;
            grid.for_each_neighbour(at, [&](int next) { listed.push_back(next); });
            ASSERT_EQ(listed, neighbours_by_distance(grid, index)) << size << ' ' << index;
            for (int other = 0; other < grid.cells(); ++other) {
                ASSERT_EQ(grid.touch(at, grid.point(other)),
                          other == index || std::count(listed.begin(), listed.end(), other) == 1);
            }
            for (int direction = 0; direction < 8; ++direction) {
                const std::optional<Point> next = grid.neighbour(at, direction);
                ASSERT_TRUE(!next || grid.neighbour(*next, 7 - direction) == at);
            }
        }
    }
}

TEST(Grids, TheSecondRowOfHexagonsSitsToTheRight) {
    Game game = game_on({".*.", "...", "..."}, {.grid = {.kind = GridKind::hex}});
    game.apply({Action::open, {2, 2}});
    EXPECT_EQ(rows_of(game.board()), (Rows{"HH1", "110", "000"}));
}

int cells_connected_to(const Layout& ground, int start) {
    std::vector<int> reached{start};
    std::vector<bool> seen(ground.grid().cells());
    seen[start] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        ground.grid().for_each_neighbour(ground.grid().point(reached[next]), [&](int index) {
            if (!ground.is_hole(index) && !seen[index]) reached.push_back(index);
            seen[index] = true;
        });
    }
    return static_cast<int>(reached.size());
}

// The dealer relies on it.
TEST(Shapes, HangTogetherAtAnySize) {
    const std::vector<int> sides{7, 8, 9, 10, 11, 12, 13, 16, 21, 30, 61, 200, 700};
    for (int shape = 1; shape < static_cast<int>(Shape::drawn); ++shape) {
        for (std::size_t size = 0; size < 2 * sides.size() * sides.size(); ++size) {
            const Grid grid{sides[size % sides.size()], sides[size / sides.size() % sides.size()],
                            static_cast<GridKind>(size / sides.size() / sides.size())};
            if (grid.cells() > 20'000) continue;
            const Layout ground(grid, static_cast<Shape>(shape));
            int first = 0;
            while (ground.is_hole(first)) ++first;
            ASSERT_GT(ground.holes(), 0);
            ASSERT_EQ(ground.holes(), count_holes(grid, static_cast<Shape>(shape)));
            ASSERT_EQ(cells_connected_to(ground, first), ground.safe_cells())
                << shape_names[shape] << ' ' << grid.width << 'x' << grid.height
                << name_of(grid.kind);
        }
    }
}

// Codes and replays hold a shape by its number alone.
TEST(Shapes, KeepTheirOutlines) {
    EXPECT_EQ(rows_of(Layout({7, 7, GridKind::hex}, Shape::hexagon)),
              (Rows{"##...##", "#....##", "#.....#", "......#", "#.....#", "#....##", "##...##"}));
    EXPECT_EQ(rows_of(Layout({7, 7}, Shape::diamond)),
              (Rows{"###.###", "##...##", "#.....#", ".......", "#.....#", "##...##", "###.###"}));
    EXPECT_EQ(rows_of(Layout({9, 9}, Shape::ring)),
              (Rows{"##.....##", "#.......#", ".........", "...###...", "...###...", "...###...",
                    ".........", "#.......#", "##.....##"}));
    EXPECT_EQ(rows_of(Layout({11, 9}, Shape::heart)),
              (Rows{"#...###...#", ".....#.....", "...........", "...........", "#.........#",
                    "##.......##", "###.....###", "####...####", "#####.#####"}));
}

PROPERTY(Scatter, KeepsToTheGroundAndOpensAtTheFirstClick) {
    Random random(seed);
    const Rules rules = rules_on_any_grid(random, Mode::classic);
    const Board board(rules);
    const Point first = board.cell_nearest(rules.grid.point(random.below(rules.grid.cells())));
    const Layout layout = scatter(rules, first, random);
    EXPECT_EQ(layout.mines(), rules.mines);
    EXPECT_TRUE(layout.is_zero(rules.grid.index(first)));
    EXPECT_NEAR(layout.muted(), (rules.grid.cells() - board.holes) * rules.silent / 100.0, 0.5);
    for (int index = 0; index < rules.grid.cells(); ++index) {
        EXPECT_EQ(layout.is_hole(index), board.cells[index] == Cell::hole);
        EXPECT_FALSE(layout.is_hole(index) && (layout.is_mine(index) || layout.is_muted(index)));
    }
}

TEST(Rules, EachGridAndShapeHasItsLimits) {
    const auto problem = [](const Rules& rules) {
        const std::vector<RulesProblem> problems = find_problems(rules);
        return problems.empty() ? "" : describe(problems.front()).key;
    };
    EXPECT_EQ(problem({.grid = {3, 3, GridKind::wrap}, .mines = 8}), "");
    EXPECT_EQ(problem({.grid = {9, 2, GridKind::wrap}}), "rules.range.height");
    EXPECT_EQ(problem({.grid = {6, 9}, .shape = Shape::ring}), "rules.too_small_for_shape");
    EXPECT_EQ(problem({.grid = {7, 7}, .mines = 24, .shape = Shape::diamond}), "");
    EXPECT_EQ(problem({.grid = {7, 7}, .mines = 25, .shape = Shape::diamond}), "rules.range.mines");
    EXPECT_EQ(problem({.silent = max_silent + 1}), "rules.range.silent");
    EXPECT_EQ(problem({.difficulty = Difficulty::hard}), "rules.needs_no_guess");
}

}  // namespace
}  // namespace sweeper::test
