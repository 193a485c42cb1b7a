#include <gtest/gtest.h>

#include "platform/locked_file.hpp"
#include "play/scripted_round.hpp"
#include "session/help.hpp"
#include "session/learning.hpp"
#include "session/records/eligibility.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::test {
namespace {

using session::Session;
using store::NoBestTime, store::Outcome;

play::Setup fresh_small_board() {
    play::Setup setup = setup_on({"*..*", "....", "...."});
    setup.source = play::Source::fresh_seed;
    return setup;
}

class Sitting : public testing::Test {
protected:
    void make(Action action, Point at) {
        sitting.play({action, at}, [this] { return time += 100; });
        sitting.save(time);
    }
    void begin() { make(Action::open, {0, 2}); }
    void finish() {
        make(Action::open, {1, 0});
        make(Action::open, {2, 0});
    }

    void await_round() {
        while (sitting.waiting()) sitting.poll(time);
    }

    // Returns whether there was a move to take back.
    bool undo() {
        const std::uint64_t before = sitting.revision();
        sitting.undo(time);
        await_round();
        return sitting.revision() != before;
    }

    std::vector<Outcome> outcomes() {
        thread.wait();
        std::vector<Outcome> all;
        for (const auto& game : store::History(data.path()).index().games)
            all.push_back(game.outcome);
        return all;
    }

    ScratchFolder data;
    session::StoreThread thread{data.path()};
    Session sitting{fresh_small_board(), {.player = "Ann"}, &thread};
    Millis time = 0;
};

TEST_F(Sitting, AChosenSeedWalksItsSequenceAndAFreshOneDoesNot) {
    sitting.start({.seed = 7, .source = play::Source::chosen_seed}, time);
    sitting.new_game(time);
    EXPECT_EQ(sitting.round().setup().seed, next_seed(7));

    sitting.start({.seed = 7}, time);
    const Seed fresh = sitting.round().setup().seed;
    sitting.new_game(time);
    EXPECT_NE(fresh, 7U);
    EXPECT_NE(sitting.round().setup().seed, next_seed(fresh));
}

TEST_F(Sitting, ARetryAbandonsTheGameAndKeepsItsMines) {
    begin();
    sitting.retry(time);
    begin();
    finish();
    EXPECT_EQ(outcomes(), (std::vector{Outcome::abandoned, Outcome::won}));
    ASSERT_NE(sitting.result(), nullptr);
    EXPECT_EQ(sitting.result()->game.no_best_time, NoBestTime::retry);
    EXPECT_EQ(sitting.result()->game.player, "Ann");
}

TEST_F(Sitting, AGameUndoneTwiceIsOneLossAndOnePractice) {
    EXPECT_FALSE(undo());
    begin();
    for (int hit = 0; hit < 2; ++hit) {
        make(hit == 0 ? Action::open : Action::mark, {0, 0});
        ASSERT_TRUE(undo());
        EXPECT_EQ(rows_of(sitting.board())[0], "HHHH");
    }
    finish();
    EXPECT_FALSE(undo());
    EXPECT_EQ(outcomes(), (std::vector{Outcome::lost, Outcome::won}));
    EXPECT_EQ(session::why_no_best_time(sitting.round()), NoBestTime::undo);
}

TEST_F(Sitting, ALossThatIsUndoneBeforeTheNextSaveIsStoredAsALoss) {
    begin();
    sitting.play({Action::open, {0, 0}}, [this] { return time += 100; });
    ASSERT_TRUE(undo());
    EXPECT_EQ(outcomes(), std::vector{Outcome::lost});
}

TEST_F(Sitting, AGameThatAnotherProgramHasTakenLeavesTheCurrentOne) {
    begin();
    sitting.resume(data.path() / "unfinished" / "gone", time);
    await_round();
    EXPECT_EQ(sitting.board().state, State::playing);
    EXPECT_EQ(thread.take_notice().value().key, "unfinished.taken");
}

TEST_F(Sitting, AnUndoWaitsForTheRulingOnItsMove) {
    sitting.start({.rules = {.grid = {1000, 1000}, .mines = 200'000}}, time);
    sitting.feed({time, play::EventKind::open,
                  play::centre_of({9, 9}, Grid{}, sitting.round().setup().cell_size)});
    EXPECT_TRUE(undo());
    EXPECT_EQ(sitting.round().setup().practice, play::Practice::undo);
    EXPECT_EQ(sitting.board().opened, 0);
}

TEST_F(Sitting, ClicksDuringARebuildAreDroppedAndAPauseHolds) {
    play::Recording long_game = play::Round(fresh_small_board()).recording();
    long_game.events.assign(2'000'000, {.kind = play::EventKind::let_go});
    long_game.events.push_back({0, play::EventKind::open, play::centre_of({0, 2}, Grid{}, 16)});
    long_game.setup.cell_size = 16;
    sitting.play_on_from(std::move(long_game), time);
    if (!sitting.rebuilding()) GTEST_SKIP() << "This machine needs no more than a frame for it";

    sitting.feed({time, play::EventKind::mark, play::centre_of({0, 0}, Grid{}, 16)});
    sitting.feed({time, play::EventKind::pause});
    await_round();
    EXPECT_EQ(rows_of(sitting.board()), (Rows{"HHHH", "1111", "0000"}));
    EXPECT_TRUE(sitting.round().paused());
}

TEST_F(Sitting, AShelvedGameIsResumedByTheNextSitting) {
    {
        Session earlier(fresh_small_board(), {}, &thread);
        earlier.play({Action::open, {0, 2}}, [] { return 1000; });
        earlier.shelve(3500);
    }
    thread.wait();
    sitting.resume_latest(time);
    await_round();
    EXPECT_TRUE(sitting.round().paused());
    EXPECT_EQ(sitting.round().time_played(), 2500);
    EXPECT_EQ(outcomes(), std::vector<Outcome>{});
}

TEST_F(Sitting, MouseRulesChangeOnlyAnUntouchedUnrankedRound) {
    sitting.prefer({.left_chords = true}, time);
    EXPECT_TRUE(sitting.round().setup().left_chords);
    begin();
    sitting.prefer({.left_chords = false}, time);
    EXPECT_TRUE(sitting.round().setup().left_chords);

    sitting.prefer({.left_chords = true}, time);
    sitting.start({.rules = play::ranked_rules(play::ranked_boards[0])}, time);
    EXPECT_FALSE(sitting.round().setup().left_chords);
}

TEST_F(Sitting, AChordFlagsOnlyWithTheAssist) {
    begin();
    make(Action::open, {1, 0});
    make(Action::chord, {0, 1});
    EXPECT_EQ(sitting.board().flags, 0);
    sitting.prefer({.flag_neighbours = true}, time);
    make(Action::chord, {0, 1});
    EXPECT_EQ(rows_of(sitting.board())[0], "F1HH");
    EXPECT_TRUE(sitting.round().interruptions().assisted);
}

TEST_F(Sitting, EachKindOfHelpCountsDuringPlayAndNotAfterIt) {
    Progress unwatched;
    session::LiveOdds odds(sitting, {});
    const auto helps = [&] { return sitting.round().interruptions().hints; };
    begin();
    EXPECT_FALSE(session::ask_why(sitting, time));
    EXPECT_TRUE(session::ask_for_hint(sitting, time)(unwatched));
    EXPECT_EQ(helps(), 1);
    odds.set_wanted(true, time);
    while (!odds.analysis()) odds.poll();
    EXPECT_EQ(odds.analysis()->probabilities[0], 1);
    EXPECT_EQ(helps(), 2);

    make(Action::open, {0, 0});
    EXPECT_FALSE(odds.analysis());
    EXPECT_FALSE(session::ask_for_hint(sitting, time));
    EXPECT_EQ(session::ask_why(sitting, time)(unwatched).value().before.exploded, 0);
    EXPECT_EQ(helps(), 2);
}

TEST_F(Sitting, ProgressCountsAtOnceAndIsSavedPastAHeldLock) {
    const auto lock = platform::LockedFile::create(data.path() / "learning.lock");
    {
        session::Learning learning(data.path(), sitting);
        learning.add({.daily = 1});
        learning.add({.daily = 2});
        EXPECT_EQ(learning.learnt().dailies, (std::set<Day>{1, 2}));
        EXPECT_TRUE(learning.busy());
    }
    EXPECT_EQ(store::LearningFile(data.path()).read().learnt.dailies, (std::set<Day>{1, 2}));
}

TEST_F(Sitting, ProgressThatCouldNotBeSavedIsSavedLater) {
    const platform::Path folder =
        platform::to_path(data.write("data", "a file in the folder's place"));
    session::Learning learning(folder, sitting);
    const auto clear_daily = [&](Day day) {
        for (learning.add({.daily = day}); learning.busy();) learning.poll();
    };
    clear_daily(1);
    EXPECT_EQ(learning.trouble().value().key, "learning.unsaved");
    std::filesystem::remove(folder);
    clear_daily(2);
    EXPECT_EQ(store::LearningFile(folder).read().learnt.dailies, (std::set<Day>{1, 2}));
}

}  // namespace
}  // namespace sweeper::test
