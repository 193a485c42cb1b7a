#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "session/records/autosave.hpp"
#include "session/records/small_rounds.hpp"
#include "support/process.hpp"

#ifndef _WIN32
#include <sys/resource.h>

#include <csignal>
#endif

namespace sweeper::session {
namespace {

using store::Database, store::GameRecord, store::History, store::Outcome;
using Keys = std::vector<std::string>;
using Outcomes = std::vector<Outcome>;

Keys notices_of(StoreThread& thread) {
    thread.wait();
    Keys keys;
    while (const auto notice = thread.take_notice()) keys.push_back(notice->key);
    return keys;
}

class Keeping : public testing::Test {
protected:
    // Each call is a new run of the program.
    Keys win(int games = 1) {
        StoreThread thread(data.path());
        while (games-- > 0) Autosave(&thread).follow(won_round(), 0, "Ann");
        return notices_of(thread);
    }

    std::vector<GameRecord> games() const { return History(data.path()).games().games; }

    Outcomes outcomes() const {
        Outcomes all;
        for (const GameRecord& game : games()) all.push_back(game.outcome);
        return all;
    }

    Database database() const { return {data.path() / "history.db", Database::Access::write}; }

    void change_database(const char* sql) const {
        const Database opened = database();
        opened.execute(sql);
        opened.write_on_close(true);
    }

    test::ScratchFolder data;
};

TEST_F(Keeping, AFinishedGameComesBackWithItsFiguresAndReplay) {
    EXPECT_EQ(win(), Keys{});
    ASSERT_EQ(outcomes(), Outcomes{Outcome::won});
    EXPECT_EQ(games()[0].metrics, measure(won_round()));
    EXPECT_EQ(games()[0].player, "Ann");
    EXPECT_EQ(History(data.path()).replay(games()[0].id).recording, won_round().recording());
    EXPECT_TRUE(std::filesystem::is_empty(data.path() / "unfinished"));
}

TEST_F(Keeping, AnUntouchedBoardWritesNothing) {
    StoreThread thread(data.path());
    Autosave autosave(&thread);
    autosave.follow(round_after(""), 0, "");
    autosave.abandon();
    thread.wait();
    EXPECT_TRUE(std::filesystem::is_empty(data.path()));
}

TEST_F(Keeping, AnUnfinishedGameIsFreeOnlyOnceItsOwnerHasGone) {
    StoreThread thread(data.path());
    {
        Autosave autosave(&thread);
        autosave.follow(round_after("L a3 R a1"), 5'300, "");
        thread.wait();
        EXPECT_FALSE(Autosave::take_up_latest(thread));
    }
    const std::optional<ResumedGame> resumed = Autosave::take_up_latest(thread);
    ASSERT_TRUE(resumed);
    EXPECT_TRUE(resumed->round.paused());
    EXPECT_EQ(resumed->round.clock().elapsed(99'000), 5'300);
    EXPECT_EQ(resumed->round.board().cells, round_after("L a3 R a1").board().cells);
}

TEST_F(Keeping, AnAbandonedGameThatIsBroughtBackIsStoredOnce) {
    StoreThread thread(data.path());
    Autosave autosave(&thread);
    autosave.follow(round_after("L a3"), 0, "");
    autosave.abandon();
    thread.wait();
    EXPECT_EQ(outcomes(), Outcomes{Outcome::abandoned});
    autosave.follow(round_after("L a3"), 0, "");
    thread.wait();
    EXPECT_EQ(outcomes(), Outcomes{});
    autosave.follow(won_round(), 0, "");
    thread.wait();
    EXPECT_EQ(outcomes(), Outcomes{Outcome::won});
}

TEST_F(Keeping, ADamagedDatabaseIsSetAside) {
    const std::string rubbish(5000, 'x');
    data.write("history.db", rubbish);
    EXPECT_THROW(games(), Error);
    EXPECT_EQ(win(2), Keys{"history.salvaged"});
    EXPECT_EQ(data.read("history.db.damaged-1"), rubbish);
    EXPECT_EQ(games().size(), 2U);
}

// The notice is the salvage's last step, and holds it up here.
TEST_F(Keeping, GamesAreJournalledDuringASalvageAndStoredAfterIt) {
    data.write("history.db", std::string(5000, 'x'));
    std::promise<void> gate;
    const std::future<void> opened = gate.get_future();
    GameStore game_store(data.path(), [&](const Message&) { opened.wait(); });
    for (const store::Token token : {1, 2}) {
        EXPECT_FALSE(game_store.finish({data.path(), token, {won_round().recording()}}).standing);
    }
    EXPECT_EQ(store::Journal::files(data.path(), store::Journal::Phase::ended).size(), 2U);
    gate.set_value();
    game_store.finish_salvage();
    EXPECT_EQ(games().size(), 2U);
}

TEST_F(Keeping, WhatThisVersionDoesNotKnowIsLeftAlone) {
    win();
    change_database(
        "ALTER TABLE games ADD COLUMN grade TEXT; ALTER TABLE rule_sets ADD COLUMN rank TEXT; "
        "CREATE TABLE badges (name TEXT); UPDATE rule_sets SET mode = 'zen'; UPDATE games SET "
        "grade = 'evil'");
    EXPECT_EQ(win(2), Keys{});
    EXPECT_EQ(games().size(), 2U);
    EXPECT_EQ(History(data.path()).games().passed_over, 1);
    EXPECT_EQ(database().ask("SELECT count(*) FROM games WHERE grade = 'evil'"), 1);
}

TEST_F(Keeping, TablesThatRefuseAGameAreNoDamageAndItWaitsForThem) {
    win();
    change_database("ALTER TABLE games RENAME COLUMN zini TO clicks_needed");
    EXPECT_EQ(win(), Keys{"history.not_saving"});
    change_database("ALTER TABLE games RENAME COLUMN clicks_needed TO zini");
    win();
    EXPECT_EQ(games().size(), 3U);
    EXPECT_FALSE(platform::is_present(data.path() / "history.db.damaged-1"));
}

TEST_F(Keeping, GamesWaitOutALockInTheirJournalsAndArriveAtTheNextStart) {
    win();
    {
        const Database other = database();
        const store::Transaction lock(other);
        EXPECT_EQ(win(3), Keys{"history.waiting"});
        EXPECT_EQ(store::Journal::files(data.path(), store::Journal::Phase::ended).size(), 3U);
    }
    StoreThread thread(data.path());
    thread.catch_up();
    EXPECT_EQ(notices_of(thread), Keys{});
    EXPECT_EQ(games().size(), 4U);
}

TEST_F(Keeping, AFolderThatCannotShareALogUsesARollbackJournal) {
    win();
    data.write("history.db-shm/inside", "a folder where the log's index belongs");
    EXPECT_EQ(win(2), Keys{});
    EXPECT_EQ(games().size(), 3U);
    EXPECT_EQ(data.read("history.db").at(18), 1) << "the header has 2 here for a write-ahead log";
}

TEST_F(Keeping, ANewerDatabaseIsUntouchedAndItsGamesWaitForIt) {
    win();
    const auto version = database().ask("PRAGMA user_version");
    change_database("PRAGMA user_version = 99");
    const std::string before = data.read("history.db");
    EXPECT_EQ(win(2), Keys{"history.newer"});
    EXPECT_EQ(data.read("history.db"), before);
    change_database(("PRAGMA user_version = " + std::to_string(version)).c_str());
    win();
    EXPECT_EQ(games().size(), 4U);
}

TEST_F(Keeping, AFullDiskGivesOneNoticeAndLosesNothingOnceThereIsRoom) {
#ifdef _WIN32
    GTEST_SKIP() << "Windows has no limit on file sizes to stand for a full disk";
#else
    StoreThread thread(data.path());
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{10, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    for (int game = 0; game < 3; ++game) Autosave(&thread).follow(won_round(), 0, "");
    const Keys notices = notices_of(thread);
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_EQ(notices, Keys{"history.not_saving"});
    Autosave(&thread).follow(won_round(), 0, "");
    thread.wait();
    EXPECT_EQ(games().size(), 4U);
#endif
}

TEST_F(Keeping, WritersKilledAtRandomPointsLoseAndRepeatNoGame) {
    Random random(1);
    std::vector<std::string> promised;
    for (int run = 0; run < 60; ++run) {
        const auto start = [&](int which) {
            return test::Process({WRITER_PROGRAM, data.path().string(),
                                  std::to_string((2 * run + which) * 100'000)});
        };
        std::array writers{start(0), start(1)};
        for (test::Process& writer : writers) ASSERT_EQ(writer.read_line(), "ready");
        for (const test::Process& writer : writers) writer.send("go\n");
        for (test::Process& writer : writers) {
            std::this_thread::sleep_for(std::chrono::microseconds(random.below(20'000)));
            for (const std::string& name : writer.kill().lines()) promised.push_back(name);
        }
    }
    StoreThread thread(data.path());
    while (auto resumed = Autosave::take_up_latest(thread)) resumed->autosave.abandon();
    thread.post([](GameStore& game_store) { EXPECT_TRUE(game_store.unfinished().empty()); });
    EXPECT_EQ(notices_of(thread), Keys{});

    std::set<std::string> stored;
    for (const GameRecord& game : games()) EXPECT_TRUE(stored.insert(game.player).second);
    ASSERT_GT(promised.size(), 20U);
    for (const std::string& name : promised) EXPECT_TRUE(stored.contains(name)) << name;
    EXPECT_EQ(database().ask("SELECT count(*) FROM replays"), std::ssize(stored));
    EXPECT_EQ(database().ask("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
}

}  // namespace
}  // namespace sweeper::session
