#include "store/profile/learning.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "support/scratch_folder.hpp"

namespace sweeper::store {
namespace {

const Achievement one_drill{.attempts = {{coach::Pattern::one_one, coach::Attempt::Result::quick}}};

int drills_in(const Learnt& learnt) {
    return learnt.skills[static_cast<int>(coach::Pattern::one_one)].drills;
}

Learnt learnt_in(const test::ScratchFolder& folder) {
    LearningFile file(folder.path());
    EXPECT_FALSE(file.refresh());
    return file.learnt();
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
        LearningFile file(folder.path());
        for (int i = 0; i < 20; ++i) file.add(one_drill);
        EXPECT_FALSE(file.add({.daily = day}));
    };
    std::thread other(practise, 1);
    practise(2);
    other.join();
    EXPECT_EQ(drills_in(learnt_in(folder)), 40);
    EXPECT_EQ(learnt_in(folder).dailies, (std::set<Day>{1, 2}));
}

TEST(LearningFile, ADamagedOneIsSetAside) {
    for (const char* content :
         {"", "{\"version\":1,", "[]",
          R"({"version":1,"lesson_done":true,"dailies":[-1],"patterns":{}})",
          R"({"version":1,"lesson_done":true,"dailies":[],"patterns":{"1-1":{"drills":1}}})"}) {
        const test::ScratchFolder folder;
        platform::write_atomically(folder.path() / "learning.json", content);
        EXPECT_EQ(LearningFile(folder.path()).add(one_drill).value().key, "learning.damaged");
        EXPECT_EQ(platform::read_file(folder.path() / "learning.json.damaged-1", 1), content);
        EXPECT_EQ(drills_in(learnt_in(folder)), 1);
    }
}

TEST(LearningFile, ANewerOneIsLeftAlone) {
    const test::ScratchFolder folder;
    platform::write_atomically(folder.path() / "learning.json", R"({"version":2})");
    LearningFile file(folder.path());
    EXPECT_EQ(file.add(one_drill).value().key, "learning.newer");
    EXPECT_EQ(drills_in(file.learnt()), 1);
    EXPECT_EQ(platform::read_file(folder.path() / "learning.json", 1), R"({"version":2})");
}

TEST(LearningFile, WhatCouldNotBeSavedIsSavedLater) {
    const test::ScratchFolder folder;
    const platform::Path data = folder.path() / "data";
    platform::write_atomically(data, "a file in the folder's place");
    LearningFile file(data);
    EXPECT_EQ(file.add(one_drill).value().key, "learning.unsaved");
    std::filesystem::remove(data);
    EXPECT_FALSE(file.add(one_drill));

    LearningFile later(data);
    later.refresh();
    EXPECT_EQ(drills_in(later.learnt()), 2);
}

}  // namespace
}  // namespace sweeper::store
