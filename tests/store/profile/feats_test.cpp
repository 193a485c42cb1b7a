#include <gtest/gtest.h>

#include "store/profile/learning.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::store {
namespace {

Feats some_feats() {
    return {.puzzles = {{"gem", {2, 3, 41'500}}, {"from-a-later-version", {1, 1}}},
            .chapters_shown = {"shapes"},
            .last_puzzle = "gem",
            .days = {{20'820, {2, DailyResult::Clear{2, 90'000, 1, true}}}, {20'821, {1}}},
            .badges = {"daily"}};
}

TEST(Feats, ComeBackFromTheFileWhole) {
    const test::ScratchFolder data;
    LearningFile(data.path()).add(std::array{Achievement{.feats = some_feats()}});
    EXPECT_EQ(LearningFile(data.path()).read().learnt.feats, some_feats());
}

TEST(Feats, OfTwoMachinesKeepTheBetterOfEach) {
    Feats own = some_feats();
    own.add(some_feats());
    EXPECT_EQ(own, some_feats());

    const Learnt other{.feats = {.puzzles = {{"gem", {3, 1, 50'000}}},
                                 .days = {{20'820, {1, DailyResult::Clear{1, 120'000}}}},
                                 .badges = {"week"}}};
    const Feats both =
        with_achievements({.feats = own}, std::array{Achievement{.elsewhere = other}}).feats;
    EXPECT_EQ(both.of_puzzle("gem"), (PuzzleResult{3, 3, 41'500}));
    EXPECT_EQ(both.of_day(20'820), (DailyResult{2, DailyResult::Clear{1, 120'000}}));
    EXPECT_EQ(both.badges.size(), 2U);
}

TEST(Feats, ABadEntryCostsOnlyItselfAndUnknownMembersStay) {
    const test::ScratchFolder data;
    data.write(
        "learning.json",
        R"({"puzzles": {"gem": {"stars": 9, "clears": 2}, "Mug": {"Stars": 3, "moves": 7}, "pine": 1, "key": {"best_ms": "x"}},
                                    "chapters_shown": 3, "last_puzzle": [],
                                    "days": {"soon": {}, "20820": {"attempts": 1, "time_ms": -4}}})");
    const LearningFile::Content content =
        LearningFile(data.path()).add(std::array{Achievement{.feats = {.badges = {"daily"}}}});

    EXPECT_EQ(content.trouble.value().arguments.back().value,
              "chapters_shown, last_puzzle, puzzles.gem, …");
    EXPECT_EQ(content.learnt.feats.of_puzzle("gem"), (PuzzleResult{0, 2}));
    EXPECT_EQ(content.learnt.feats.of_puzzle("mug").stars, 3);
    EXPECT_EQ(content.learnt.feats.of_day(20'820).attempts, 1);
    EXPECT_NE(data.read("learning.json").find("moves"), std::string::npos);
    EXPECT_FALSE(LearningFile(data.path()).read().trouble);
}

}  // namespace
}  // namespace sweeper::store
