#include <gtest/gtest.h>

#include "session/describe.hpp"

namespace sweeper::session {
namespace {

TEST(Describe, NamesRulesAndRuleSets) {
    const language::Strings strings;
    EXPECT_EQ(summarise(Rules{}, strings), "Beginner 9×9 · 10 mines · Classic");
    EXPECT_EQ(summarise(Rules{.mines = 1}, strings), "Custom 9×9 · 1 mine · Classic");
    const Rules unusual{.damage = 2, .first_click = FirstClick::any, .win_by_flags = true};
    EXPECT_EQ(label_of(store::RuleSet{unusual}, strings),
              "Beginner 9×9/10 · Classic · 3 lives · damage 2 · any start · win by flags");
}

}  // namespace
}  // namespace sweeper::session
