#include <gmock/gmock.h>

#include <filesystem>

#include "session/archive/backups.hpp"
#include "session/archive/importer.hpp"
#include "session/records/autosave.hpp"
#include "session/records/small_rounds.hpp"
#include "store/files/replay_file.hpp"
#include "store/history/made_up_games.hpp"
#include "store/profile/learning.hpp"
#include "store/profile/settings.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::session {
namespace {

using test::ScratchFolder;

class Backups : public testing::Test {
protected:
    static store::EndedGame add(const ScratchFolder& machine, const play::Round& round,
                                store::Token token) {
        store::EndedGame game = own_game({.recording = round.recording(), .started = token}, token);
        store::History(machine.path()).add(game);
        return game;
    }

    static std::vector<store::GameRecord> games_of(const ScratchFolder& machine) {
        return store::History(machine.path()).games().games;
    }

    store::Restored carry_over() {
        back_up(laptop.path(), file, tell_nobody, progress);
        return restore(desktop.path(), file, tell_nobody, progress);
    }

    std::string refusal_of(const platform::Path& backup) {
        try {
            restore(desktop.path(), backup, tell_nobody, progress);
        } catch (const Error& error) {
            EXPECT_EQ(error.file(), platform::to_utf8(backup));
            return error.message().key;
        }
        return "accepted";
    }

    ScratchFolder laptop;
    ScratchFolder desktop;
    ScratchFolder stick;
    platform::Path file = stick.path() / "all.msbackup";
    Progress progress;
};

TEST_F(Backups, HoldGamesThatAreStillOnlyInTheLog) {
    add(laptop, won_round(), 1);
    const store::Database reader(laptop.path() / "history.db", store::Database::Access::write);
    store::Statement holding = reader.prepare("SELECT 1 FROM games");
    ASSERT_TRUE(holding.step());
    test::fill_with_expert_games(laptop.path(), 600, 1'800'000'000'000);

    EXPECT_EQ(carry_over().games.added, 601);
    EXPECT_EQ(games_of(desktop), games_of(laptop));
    EXPECT_EQ(store::History(desktop.path()).replay(1).recording, won_round().recording());
}

TEST_F(Backups, MergeWithoutDuplicatesAndKeepTheBetterCopy) {
    add(laptop, won_round(), 1);
    add(desktop, round_after("L a3"), 1);  // left here, and won there
    add(laptop, round_after("L a3"), 2);
    add(desktop, won_round(), 2);
    add(laptop, round_after("L a3 L a1"), 3);
    const store::EndedGame exported = imported_game({round_after("L a3 L a1").recording()});
    store::History(desktop.path()).import_games({&exported, 1});

    EXPECT_EQ(carry_over().games.added, 2);
    const std::vector<store::GameRecord> merged = games_of(desktop);
    ASSERT_EQ(merged.size(), 3U);
    for (const store::GameRecord& game : merged) {
        EXPECT_EQ(game.origin, store::Origin::played);
        EXPECT_NE(game.outcome, store::Outcome::abandoned);
    }
    EXPECT_EQ(carry_over().games.duplicates, 3);
    EXPECT_EQ(games_of(desktop), merged);
}

TEST_F(Backups, CarryProgressThemesAndUnfinishedGamesAndOverwriteNothing) {
    laptop.write("learning.json", R"({"dailies": [5]})");
    desktop.write("learning.json", R"({"dailies": [7], "lesson_done": true})");
    platform::write_atomically(laptop.path() / "themes/moss/palette.json", "{}");
    platform::write_atomically(laptop.path() / "exports/best.evf", "theirs");
    platform::write_atomically(desktop.path() / "exports/best.evf", "ours");
    StoreThread playing(laptop.path());
    Autosave autosave(&playing);
    autosave.follow(round_after("L a3"), 0, "");
    playing.wait();

    EXPECT_EQ(carry_over().files, 2);
    EXPECT_EQ(store::LearningFile(desktop.path()).read().learnt, (store::Learnt{true, {5, 7}}));
    EXPECT_EQ(desktop.read("themes/moss/palette.json"), "{}");
    EXPECT_EQ(desktop.read("exports/best.evf"), "ours");
    EXPECT_EQ(GameStore(desktop.path(), tell_nobody).unfinished().size(), 1U);
}

TEST_F(Backups, SayWhenTheirProgressCouldBeReadOnlyInPart) {
    const auto notices_for = [&](const char* progress_file) {
        laptop.write("learning.json", progress_file);
        back_up(laptop.path(), file, tell_nobody, progress);
        std::vector<std::string> keys;
        restore(
            desktop.path(), file, [&](const Message& notice) { keys.push_back(notice.key); },
            progress);
        return keys;
    };
    const std::vector<std::string> partly{"backup.partly_read"};

    EXPECT_EQ(notices_for(R"({"dailies": [5]})"), std::vector<std::string>{});
    EXPECT_EQ(notices_for(R"({"dailies": [6], "puzzles": {"gem)"), partly);
    EXPECT_EQ(notices_for(R"({"dailies": [7, "eight"]})"), partly);
    EXPECT_EQ(store::LearningFile(desktop.path()).read().learnt.dailies, (std::set<Day>{5, 6, 7}));
}

TEST_F(Backups, EndAnUnfinishedGameThatWasFinishedElsewhere) {
    for (const store::Token token : {1, 2}) {
        const play::Round round = round_after("L a3");
        store::Journal journal(desktop.path(), token, {{round.setup()}});
        journal.extend(round.recording().events, round.recording().rulings, 0);
        journal.save();
    }
    add(laptop, won_round(), 1);
    add(laptop, round_after("L a3"), 2);
    carry_over();
    EXPECT_EQ(store::Journal::files(desktop.path(), store::Journal::Phase::playing).size(), 1U);
}

TEST_F(Backups, FillOnlyTheSettingsThatWereLeftAlone) {
    store::Settings here;
    here.theme = "light";
    here.own_names = {"Ann"};
    here.choose(play::Style::classic, {.grid = {12, 12}, .mines = 20});
    merge_settings(
        here,
        R"({"theme": "classic", "cell_size": 24, "own_names": ["Zoe", "Ann"], "window_width": 900, "lives": 9})");
    EXPECT_EQ(here.theme, "light");
    EXPECT_EQ(here.cell_size, 24);
    EXPECT_EQ(here.window_width, 0);
    EXPECT_THAT(here.own_names, testing::ElementsAre("Ann", "Zoe"));
    EXPECT_EQ(here.style, play::Style::classic);
    EXPECT_EQ(here.rules.lives, 1);
    EXPECT_EQ(here.rules_of(play::Style::relaxed).lives, 9);
}

TEST_F(Backups, ABadFileIsNamedAndChangesNothing) {
    test::fill_with_expert_games(laptop.path(), 200, 1'800'000'000'000);
    back_up(laptop.path(), file, tell_nobody, progress);
    const std::string whole = stick.read("all.msbackup");
    const auto file_of = [&](std::string_view bytes) {
        return platform::to_path(stick.write("bad", bytes));
    };

    EXPECT_EQ(refusal_of(stick.path() / "absent"), "file.unreadable");
    EXPECT_EQ(refusal_of(file_of("")), "backup.foreign");
    EXPECT_EQ(refusal_of(file_of("some text")), "backup.foreign");
    EXPECT_EQ(refusal_of(laptop.path() / "history.db"), "backup.foreign");
    EXPECT_EQ(refusal_of(file_of(whole.substr(0, whole.size() / 2))), "backup.damaged");
    EXPECT_EQ(
        refusal_of(file_of(std::string(whole).replace(whole.size() - 4096, 4096, 4096, '\0'))),
        "backup.damaged");
    store::Database(file, store::Database::Access::write).execute("UPDATE backup SET version = 2");
    EXPECT_EQ(refusal_of(file), "backup.newer");
    EXPECT_TRUE(std::filesystem::is_empty(desktop.path()));
}

TEST_F(Backups, ANameInsideOneLeadsNowhereElse) {
    back_up(laptop.path(), file, tell_nobody, progress);
    const std::string outside = platform::to_utf8(stick.path() / "escaped");
    store::Database(file, store::Database::Access::write)
        .prepare("INSERT INTO files VALUES ('themes/../escaped', ''), ('history.db', ''), (?, '')")
        .bind(outside)
        .step();
    EXPECT_EQ(restore(desktop.path(), file, tell_nobody, progress).files, 0);
    EXPECT_FALSE(platform::is_present(platform::to_path(outside)));
}

TEST_F(Backups, ReplaceNoOtherFileAndLeaveNothingWhenCancelled) {
    add(laptop, won_round(), 1);
    EXPECT_THROW(back_up(laptop.path(), laptop.path() / "." / "history.db", tell_nobody, progress),
                 Error);
    const platform::Path notes = platform::to_path(laptop.write("notes", "mine"));
    EXPECT_THROW(back_up(laptop.path(), notes, tell_nobody, progress), Error);
    for (int again = 0; again < 2; ++again)
        back_up(laptop.path(), desktop.path() / "any name", tell_nobody, progress);
    EXPECT_THROW(
        back_up(laptop.path() / "mistyped", desktop.path() / "any name", tell_nobody, progress),
        Error);
    progress.cancelled = true;
    back_up(laptop.path(), file, tell_nobody, progress);
    EXPECT_TRUE(std::filesystem::is_empty(stick.path()));
    EXPECT_EQ(games_of(laptop).size(), 1U);
}

TEST(Deleting, IsUndoneWholeAndLastFirst) {
    const ScratchFolder data;
    test::fill_with_expert_games(data.path(), 5, 1'800'000'000'000);
    store::History history(data.path());
    const std::vector<store::GameRecord> before = history.games().games;
    GameStore games(data.path(), tell_nobody);
    games.remove(std::vector<store::GameId>{2, 4, 99});
    games.remove(std::vector<store::GameId>{5});
    EXPECT_EQ(history.games().games.size(), 2U);
    EXPECT_THROW(history.replay(2), Error);

    games.undo_removal();
    EXPECT_EQ(games.last_removed(), 2);
    games.undo_removal();
    EXPECT_EQ(history.games().games, before);
    EXPECT_NO_THROW(history.replay(2));
}

TEST(Importing, AWinOnKnownMinesSetsNoRecordAlsoWhereAReleaseImportedIt) {
    const ScratchFolder data;
    const ScratchFolder files;
    for (const bool known : {false, true}) {
        play::Setup setup = won_round().setup();
        setup.source = play::Source::imported;
        setup.retry = known;
        play::Round round(setup);
        test::perform(round, "L a3");
        test::perform(round, "L b1 L c1", known ? 100 : 900);
        export_replay(files.path() / (known ? "b.evf" : "a.evf"),
                      {round.recording(), "Zoe", "Another client"});
    }
    store::History history = open_history(data.path(), tell_nobody);
    Progress progress;
    EXPECT_EQ(import_replays({&files.path(), 1}, history, {[](auto, auto) {}}, progress).added, 2);

    GameStore games(data.path(), tell_nobody);
    games.claim({"Zoe"});
    for (int pass = 0; pass < 2; ++pass) {
        EXPECT_EQ(groups_of(games.index()).at(0).best, 900);
        EXPECT_EQ(games.index().games.at(1).no_best_time, store::NoBestTime::retry);
        store::Database(data.path() / "history.db", store::Database::Access::write)
            .execute("DROP TABLE examined_imports");
    }
}

TEST(Importing, AnEvfWinThatIsNotFairKeepsItsHint) {
    play::Setup setup = won_round().setup();
    setup.rules.first_click = FirstClick::safe;
    setup.source = play::Source::fresh_seed;
    for (const bool helped : {false, true}) {
        play::Round round(setup);
        test::perform(round, "L a3");
        if (helped) round.play({0, play::EventKind::hint});
        test::perform(round, "L b1 L c1", 900);
        const ScratchFolder files;
        export_replay(files.path() / "game.evf", {round.recording()});

        const store::EndedGame game = imported_game(store::load_replay(files.path() / "game.evf"));
        EXPECT_EQ(game.advantage, helped ? std::optional(store::NoBestTime::hint) : std::nullopt);
        EXPECT_EQ(retell_game(game.msreplay).advantage, game.advantage);
        EXPECT_EQ(game.record.metrics, measure(round));
    }
}

}  // namespace
}  // namespace sweeper::session
