#include "solver/count/sample.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "solver/model.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

PROPERTY(SampleLayout, FindsALayoutExactlyWhenOneFitsTheForcedCells) {
    Random random(seed);
    const solver::Position position = small_position(random, 13);
    std::vector<Layout> layouts = all_layouts(position);
    std::vector<solver::ForcedCell> forced(random.below(3));
    for (solver::ForcedCell& cell : forced) {
        cell = {random.below(position.grid.cells()), random.below(3) == 0};
        std::erase_if(layouts, [&](const Layout& l) { return l.is_mine(cell.index) != cell.mine; });
    }
    const solver::Sample sample = solver::sample_layout(position, forced, random);
    ASSERT_TRUE(!sample.over_budget);
    ASSERT_EQ(sample.layout.has_value(), !layouts.empty());
    if (sample.layout) {
        ASSERT_EQ(std::count(layouts.begin(), layouts.end(), *sample.layout), 1);
    }
}

TEST(SampleLayout, DrawsEveryLayoutEquallyOften) {
    const solver::Position position = position_of({"H1H1HHH1H2HH", "HHHHHHHHHHHH"}, 5);
    const std::vector<Layout> layouts = all_layouts(position);
    const auto count = static_cast<double>(layouts.size());
    constexpr int draws_each = 20;
    std::vector<int> drawn(layouts.size());
    Random random(1);
    for (int i = 0; i < draws_each * count; ++i) {
        const Layout layout = solver::sample_layout(position, {}, random).layout.value();
        ++drawn.at(std::find(layouts.begin(), layouts.end(), layout) - layouts.begin());
    }
    double chi_squared = 0;
    for (const int times : drawn) chi_squared += std::pow(times - draws_each, 2) / draws_each;
    EXPECT_NEAR(chi_squared, count - 1, 4 * std::sqrt(2 * count));
}

TEST(SampleLayout, FitsALongFrontierOrSaysThatTheBudgetRanOut) {
    Random random(2);
    const solver::Position position =
        partly_shown(random_layout({600, 20}, 4000, random), [](Point at) { return at.y == 3; });
    EXPECT_TRUE(fits(solver::sample_layout(position, {}, random).layout.value(), position));
    const solver::Sample cut = solver::sample_layout(position, {}, random, {.work = 100});
    EXPECT_TRUE(cut.over_budget && !cut.layout);
}

}  // namespace
}  // namespace sweeper::test
