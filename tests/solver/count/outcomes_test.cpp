#include "solver/count/outcomes.hpp"

#include "solver/count/analysis.hpp"
#include "solver/count/conflict.hpp"
#include "solver/model.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

PROPERTY(Outcomes, AreThoseOfAllLayouts) {
    Random random(seed);
    const solver::Position position =
        seed % 2 == 0 ? small_position(random, 14) : small_position_on_any_grid(random, 12);
    const std::vector<Layout> layouts = all_layouts(position);
    std::vector<int> dead;
    for (int cell = 0; cell < position.grid.cells(); ++cell) {
        if (!position.is_covered(cell)) continue;
        std::array<int, 9> showing{};
        for (const Layout& layout : layouts) {
            if (!layout.is_mine(cell)) ++showing[layout.mines_around(cell)];
        }
        const solver::NumberChances chances = number_chances(position, cell).value();
        for (int number = 0; number < 9; ++number)
            ASSERT_NEAR(chances[number] * static_cast<double>(layouts.size()), showing[number],
                        1e-6);
        if (std::ranges::count(showing, 0) == 8 && std::ranges::max(showing) < std::ssize(layouts))
            dead.push_back(cell);
    }
    ASSERT_EQ(dead_cells(position), dead);
}

bool fits_some_total(solver::Position position) {
    for (position.mines = 0; position.mines <= position.grid.cells(); ++position.mines) {
        if (!all_layouts(position).empty()) return true;
    }
    return false;
}

TEST(Conflicts, NeedEveryNumberThatTheyName) {
    Random random(1);
    int of_several = 0;
    for (int trial = 0; trial < 400; ++trial) {
        solver::Position position = small_position_on_any_grid(random, 8);
        Cell& changed = position.cells[random.below(position.grid.cells())];
        if (!is_number(changed)) continue;
        changed = number_cell(std::abs(number_of(changed) - 1));
        if (fits_some_total(position)) continue;

        const solver::Conflict conflict = find_conflict(position);
        EXPECT_FALSE(conflict.nearest_total);
        solver::Position part = position;
        std::ranges::replace_if(part.cells, is_number, Cell::silent);
        for (const int cell : conflict.numbers) part.cells[cell] = position.cells[cell];
        EXPECT_FALSE(fits_some_total(part));
        for (const int cell : conflict.numbers) {
            part.cells[cell] = Cell::silent;
            EXPECT_TRUE(fits_some_total(part));
            part.cells[cell] = position.cells[cell];
        }
        of_several += conflict.numbers.size() > 1 ? 1 : 0;
    }
    EXPECT_GT(of_several, 10);
}

TEST(Conflicts, AreNotBlamedOnTheTotalWhenTheSearchIsCutShort) {
    const solver::Position position = position_of({"0HHHH8"}, 2);
    Progress progress;
    progress.cancelled = true;
    const solver::Conflict conflict = find_conflict(position, {.progress = &progress});
    EXPECT_EQ(conflict.numbers, (std::vector{0, 5}));
    EXPECT_FALSE(conflict.nearest_total);
}

PROPERTY(Conflicts, OfTheTotalAloneGiveTheNearestThatFits) {
    Random random(seed);
    solver::Position position = small_position_on_any_grid(random, 9);
    std::vector<int> fitting;
    std::vector<int> others;
    for (position.mines = 0; position.mines <= position.grid.cells(); ++position.mines)
        (all_layouts(position).empty() ? others : fitting).push_back(position.mines);
    for (const int total : others) {
        position.mines = total;
        const auto distance = [&](int other) { return std::abs(other - total); };
        const int nearest = find_conflict(position).nearest_total.value();
        ASSERT_EQ(std::ranges::count(fitting, nearest), 1);
        ASSERT_EQ(distance(nearest), distance(std::ranges::min(fitting, {}, distance)));
    }
}

}  // namespace
}  // namespace sweeper::test
