#include "engine/scatter.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "support/drawn_boards.hpp"

namespace sweeper::test {
namespace {

TEST(Random, FollowsTheNamedGenerators) {
    EXPECT_EQ(next_seed(0), 0xE220A8397B1DCDAFULL);
    Random random(1);
    EXPECT_EQ(random.next(), 0xC5883E370B0926C3ULL);
    EXPECT_EQ(random.next(), 0x21B74B80F71F81CULL);
}

// Shared seeds depend on this board never changing.
TEST(Scatter, ASeedAndAFirstClickMeanOneBoard) {
    Random random(1);
    EXPECT_EQ(rows_of(scatter({}, {4, 4}, random)), (Rows{
                                                        "*......*.",
                                                        "*........",
                                                        ".........",
                                                        ".........",
                                                        ".........",
                                                        "........*",
                                                        "**.*.....",
                                                        "*..*.....",
                                                        "...*.....",
                                                    }));
}

void expect_even(const Rules& rules, Point first, std::size_t allowed_layouts) {
    constexpr int draws_each = 300;
    Random random(7);
    std::map<Rows, int> seen;
    for (std::size_t i = 0; i < allowed_layouts * draws_each; ++i) {
        const Layout layout = scatter(rules, first, random);
        ASSERT_EQ(layout.mines(), rules.mines);
        const int index = rules.grid.index(first);
        ASSERT_TRUE(rules.first_click == FirstClick::any || !layout.is_mine(index));
        ASSERT_TRUE(rules.first_click != FirstClick::opening || layout.is_zero(index));
        ++seen[rows_of(layout)];
    }
    ASSERT_EQ(seen.size(), allowed_layouts);
    double chi_squared = 0;
    for (const auto& [rows, count] : seen)
        chi_squared += std::pow(count - draws_each, 2) / draws_each;
    const auto freedom = static_cast<double>(allowed_layouts - 1);
    EXPECT_LT(chi_squared, freedom + 4 * std::sqrt(2 * freedom));
}

TEST(Scatter, EveryAllowedLayoutIsEquallyLikely) {
    expect_even({.grid = {3, 3}, .mines = 2, .first_click = FirstClick::any}, {1, 1}, 36);
    expect_even({.grid = {3, 3}, .mines = 5, .first_click = FirstClick::safe}, {1, 1}, 56);
    expect_even({.grid = {4, 4}, .mines = 3}, {1, 2}, 35);
    expect_even({.grid = {4, 3}, .mines = 2}, {3, 0}, 28);
}

TEST(Scatter, AnOpeningWithNoRoomIsStillSafe) {
    const Rules rules{.grid = {5, 5}, .mines = 21};
    EXPECT_TRUE(has_room_for_opening(rules, {0, 0}));
    EXPECT_FALSE(has_room_for_opening(rules, {2, 2}));
    Random random(3);
    for (int i = 0; i < 50; ++i) {
        EXPECT_FALSE(scatter(rules, {2, 2}, random).is_mine(12));
        EXPECT_TRUE(scatter(rules, {0, 0}, random).is_zero(0));
    }
}

}  // namespace
}  // namespace sweeper::test
