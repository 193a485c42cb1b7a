#include "store/profile/learning.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "support/scratch_folder.hpp"

namespace sweeper::store {
namespace {

const std::vector<Achievement> one_drill{
    {.attempts = {{coach::Pattern::one_one, coach::Attempt::Result::quick}}}};

int drills_in(const Learnt& learnt) {
    return learnt.skills[static_cast<int>(coach::Pattern::one_one)].drills;
}

Learnt learnt_in(const test::ScratchFolder& folder) {
    const LearningFile::Content content = LearningFile(folder.path()).read();
    EXPECT_FALSE(content.trouble);
    return content.learnt;
}

TEST(LearningFile, ReadingWritesNothing) {
    const test::ScratchFolder folder;
    EXPECT_EQ(learnt_in(folder), Learnt{});
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(LearningFile, ReadsTheFirstVersionForEver) {
    const test::ScratchFolder folder;
    platform::write_atomically(folder.path() / "learning.json",
                               "\xEF\xBB\xBF"
                               R"({"version":1,"lesson_done":true,"dailies":[20819],"patterns":
        {"1-1":{"drills":3,"right":2,"slips_in_games":1,"need":55}}})");
    Learnt expected{.lesson_done = true, .dailies = {20'819}};
    expected.skills[static_cast<int>(coach::Pattern::one_one)] = {3, 2, 1, 55};
    EXPECT_EQ(learnt_in(folder), expected);
}

TEST(LearningFile, TwoWindowsAtOnceLoseNothing) {
    const test::ScratchFolder folder;
    const auto practise = [&](Day day) {
        const LearningFile file(folder.path());
        for (int i = 0; i < 20; ++i) file.add(one_drill);
        EXPECT_TRUE(file.add(std::vector<Achievement>{{.daily = day}}).saved);
    };
    std::thread other(practise, 1);
    practise(2);
    other.join();
    EXPECT_EQ(drills_in(learnt_in(folder)), 40);
    EXPECT_EQ(learnt_in(folder).dailies, (std::set<Day>{1, 2}));
}

TEST(LearningFile, OneBadValueCostsOnlyItselfAndUnknownKeysStay) {
    const test::ScratchFolder folder;
    const std::string content =
        R"({"version": 1, "lesson_done": true, "dailies": [5, -1, 6], // mine
        "medals": [1], "patterns": {"1-1": {"drills": 3, "right": 2, "need": "high", "pace": 9}, "3-3": {}}})";
    folder.write("learning.json", content);
    const LearningFile::Content read = LearningFile(folder.path()).read();
    EXPECT_EQ(read.trouble.value().arguments.back().value, "dailies, 1-1.need");
    EXPECT_EQ(read.learnt.dailies, (std::set<Day>{5, 6}));

    EXPECT_TRUE(LearningFile(folder.path()).add(one_drill).saved);
    EXPECT_EQ(folder.read("learning.json.damaged-1"), content);
    EXPECT_EQ(drills_in(learnt_in(folder)), 4);
    EXPECT_TRUE(learnt_in(folder).lesson_done);
    for (const char* unknown : {"medals", "pace", "3-3"}) {
        EXPECT_NE(folder.read("learning.json").find(unknown), std::string::npos) << unknown;
    }
}

TEST(LearningFile, ABrokenOrNewerOneIsLeftAlone) {
    for (const auto& [content, trouble] :
         {std::pair(R"({"dailies": [5],})", "profile.broken"),
          std::pair(R"({"dailies": [5], "version": 2})", "learning.newer")}) {
        const test::ScratchFolder folder;
        folder.write("learning.json", content);
        const LearningFile::Content after = LearningFile(folder.path()).add(one_drill);
        EXPECT_EQ(after.trouble.value().key, trouble);
        EXPECT_FALSE(after.saved);
        EXPECT_EQ(after.learnt.dailies, std::set<Day>{5});
        EXPECT_EQ(folder.read("learning.json"), content);
    }
}

}  // namespace
}  // namespace sweeper::store
