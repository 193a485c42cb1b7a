#include "engine/rules.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

#include "engine/game.hpp"

namespace sweeper::test {
namespace {

void expect_only_problem(const Rules& rules, const char* key, int highest) {
    const std::vector<RulesProblem> problems = find_problems(rules);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(describe(problems[0]).key, key);
    EXPECT_EQ(problems[0].highest, highest);
    EXPECT_THROW(Game{rules}, std::invalid_argument);
}

TEST(Rules, TheExtremesCanBePlayed) {
    EXPECT_TRUE(find_problems({.grid = {5, 5}, .mines = 24}).empty());
    EXPECT_TRUE(find_problems({.grid = {1, 2}, .mines = 1}).empty());
    EXPECT_TRUE(find_problems({.grid = {2000, 2000}, .mines = 3'999'999}).empty());
    EXPECT_TRUE(find_problems({.lives = 99, .damage = 99}).empty());
}

TEST(Rules, EachProblemNamesItsRange) {
    expect_only_problem({.grid = {0, 9}}, "rules.range.width", 2000);
    expect_only_problem({.grid = {9, 2001}}, "rules.range.height", 2000);
    expect_only_problem({.grid = {1, 1}}, "rules.one_cell", 0);
    expect_only_problem({.mines = 0}, "rules.range.mines", 80);
    expect_only_problem({.mines = 81}, "rules.range.mines", 80);
    expect_only_problem({.lives = 0}, "rules.range.lives", 99);
    expect_only_problem({.damage = 100}, "rules.range.damage", 99);
    expect_only_problem({.mode = Mode::no_guess, .first_click = FirstClick::safe},
                        "rules.needs_opening", 0);
}

TEST(Rules, DensityIsRoundedAndAtLeastOne) {
    EXPECT_EQ(mines_at_density({.grid = {10, 10}}, presets[0]), 12);
    EXPECT_EQ(mines_at_density({.grid = {10, 10}}, presets[2]), 21);
    EXPECT_EQ(mines_at_density({.grid = {1, 2}}, presets[0]), 1);
    EXPECT_EQ(mines_at_density({.grid = {2000, 2000}}, presets[2]), 825'000);
}

}  // namespace
}  // namespace sweeper::test
