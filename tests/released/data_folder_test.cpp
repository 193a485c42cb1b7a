#include <gtest/gtest.h>

#include "base/text/scan.hpp"
#include "formats/boards/board_code.hpp"
#include "formats/native/msreplay.hpp"
#include "released/release.hpp"
#include "released/retelling.hpp"
#include "session/records/ended_game.hpp"
#include "session/records/game_store.hpp"
#include "store/history/schema.hpp"
#include "store/profile/learning.hpp"
#include "store/profile/settings.hpp"

namespace sweeper::test {
namespace {

constexpr int released_games = 32;

TEST(ReleasedHistory, HoldsEveryGameAsItWasPlayed) {
    const ReleasedData data;
    store::History history(data.path());
    std::string games;
    for (int id = 1; id <= released_games; ++id) games += retell(history.replay(id));
    EXPECT_EQ(games, read_released("games.txt"));
}

TEST(ReleasedHistory, PlaysToTheFiguresThatWereStored) {
    const ReleasedData data;
    store::History history(data.path());
    const std::vector<store::GameRecord> records = history.games().games;
    ASSERT_EQ(std::ssize(records), released_games);
    for (store::GameRecord stored : records) {
        stored.origin = filed_under(stored.origin, stored.no_best_time);
        const formats::Replay replay = history.replay(stored.id);
        store::EndedGame again = stored.origin == store::Origin::imported
                                     ? session::imported_game(replay)
                                     : session::own_game(replay, 0);
        again.record.id = stored.id;
        EXPECT_EQ(again.record, stored) << stored.id;
        EXPECT_EQ(history.import_games({&again, 1}), 0) << "the fingerprint of " << stored.id;
    }
}

TEST(ReleasedHistory, MigratesWholeAtItsFirstWrite) {
    const ReleasedData data;
    const auto version = [&] {
        return store::Database(data.path() / "history.db", store::Database::Access::write)
            .ask("PRAGMA user_version");
    };
    std::vector<store::GameRecord> records = store::History(data.path()).games().games;
    EXPECT_EQ(version(), 1);

    play::Round round({.rules = {.grid = {9, 9, GridKind::hex}}, .seed = 1});
    round.play({Action::open, {4, 4}}, [] { return 0; });
    const store::EndedGame game = session::own_game({round.recording()}, 1);
    store::History(data.path()).add(game);
    EXPECT_EQ(version(), 2);

    records.push_back(game.record);
    records.back().id = released_games + 1;
    store::History history(data.path());
    EXPECT_EQ(history.games().games, records);
    std::string games;
    for (int id = 1; id <= released_games; ++id) games += retell(history.replay(id));
    EXPECT_EQ(games, read_released("games.txt"));
}

TEST(ReleasedHistory, IsNotMigratedWithItsDamage) {
    constexpr std::size_t first_rule_sets_id = 8162;
    const ReleasedData data;
    std::string bytes = data.read("history.db");
    bytes[first_rule_sets_id] ^= 1;
    data.write("history.db", bytes);

    store::History history(data.path(), {.repairs = true, .retell = session::retell_game});
    play::Round round({.seed = 1});
    round.play({Action::open, {4, 4}}, [] { return 0; });
    history.add(session::own_game({round.recording()}, 1));
    EXPECT_EQ(std::ssize(history.games().games), released_games + 1);
}

TEST(ReleasedHistory, IsSalvagedWithItsRules) {
    const ReleasedData data;
    const std::vector<store::GameRecord> records = store::History(data.path()).games().games;
    data.write("history.db", data.read("history.db").replace(0, 100, 100, '\0'));
    const auto cannot_retell = [](std::string_view) -> store::EndedGame {
        throw Error({"unused"});
    };
    EXPECT_EQ(store::History(data.path(), {.retell = cannot_retell}).games().games, records);
}

// The release took a win with help for any other, gave imported games and daily boards no best
// time, and listed groups by their last game.
TEST(ReleasedHistory, KeepsItsStatistics) {
    const ReleasedData data;
    store::HistoryIndex history_index = store::History(data.path()).index();
    std::vector<store::Group> groups;
    for (store::GameSummary& game : history_index.games) {
        if (game.is_helped() || game.no_best_time == store::NoBestTime::daily)
            game.no_best_time = store::NoBestTime::paused;
        std::erase(groups, game.group());
        groups.insert(groups.begin(), game.group());
    }
    std::string statistics;
    for (const store::Group group : groups) statistics += retell(history_index, group);
    EXPECT_EQ(statistics, read_released("statistics.txt"));
}

TEST(ReleasedHistory, LosesItsHelpedWinsFromTheStreakAndHasItsImportExamined) {
    const ReleasedData data;
    const store::HistoryIndex history_index =
        store::History(data.path(), {.retell = session::retell_game}).index();
    EXPECT_EQ(retell(history_index, history_index.games.at(18).group()),
              "games 9 wins 5 streak 0 longest 3 flagging 3203 no-flag 1147\n");
    EXPECT_TRUE(history_index.games.back().can_be_best());
}

TEST(ReleasedJournals, HoldTheirGames) {
    using store::Journal;
    const ReleasedData data;
    std::string games;
    for (const Journal::Phase stage : {Journal::Phase::playing, Journal::Phase::ended}) {
        Journal journal = Journal::take(Journal::files(data.path(), stage).at(0)).value();
        journal.stop_clock();
        games += retell(journal.replay());
    }
    EXPECT_EQ(games, read_released("journals.txt"));
}

TEST(ReleasedJournals, OfferTheUnfinishedGameAndStoreTheEndedOne) {
    const ReleasedData data;
    session::GameStore game_store(data.path(), [](const Message& told) { FAIL() << told.key; });
    const std::vector<session::UnfinishedGame> unfinished = game_store.unfinished();
    ASSERT_EQ(unfinished.size(), 1U);
    EXPECT_EQ(unfinished[0].time, 6001);
    EXPECT_EQ(unfinished[0].percent_open, 98);

    const store::HistoryIndex history_index =
        game_store.use_history([](store::History& history) { return history.index(); });
    ASSERT_EQ(std::ssize(history_index.games), released_games + 1);
    EXPECT_EQ(history_index.games.back().outcome, store::Outcome::won);
    EXPECT_EQ(history_index.games.back().time, 321);
}

TEST(ReleasedReplay, KeepsTheMeaningOfEveryKindOfEventAndRuling) {
    EXPECT_EQ(retell(formats::decode_replay(read_released("every-kind.msreplay"))),
              read_released("every-kind.txt"));
}

TEST(ReleasedCodes, GiveTheirBoards) {
    const std::string expected = read_released("codes.txt");
    std::ostringstream boards;
    for (const std::string_view line : text::split(expected, "\n")) {
        if (!line.starts_with("MS-")) continue;
        Progress unwatched;
        const play::Setup board = formats::read_board_code(line, unwatched);
        retell(boards << line << '\n', board);
        boards << "mines";
        for (const std::string& row : rows_of(board.layout.value())) boards << ' ' << row;
        boards << '\n';
    }
    EXPECT_EQ(boards.str(), expected);
}

TEST(ReleasedSettings, KeepEveryValue) {
    const ReleasedData data;
    store::Settings settings;
    EXPECT_FALSE(store::SettingsFile(data.path()).load(settings));
    EXPECT_EQ(settings, (store::Settings{.rules = {.grid = {7, 7},
                                                   .mines = 6,
                                                   .lives = 2,
                                                   .damage = 2,
                                                   .mode = Mode::no_guess,
                                                   .question_marks = true},
                                         .theme = "moss",
                                         .scale_percent = 100,
                                         .language = "en",
                                         .reduced_motion = true,
                                         .left_chords = true,
                                         .swap_buttons = false,
                                         .cancel_slides = true,
                                         .flag_neighbours = true,
                                         .keys = {{"restart", "F2"}},
                                         .sound = false,
                                         .volume_percent = 25,
                                         .player = "Wáng 王",
                                         .live_metrics = true,
                                         .renderer = store::Renderer::software,
                                         .window_width = 1000,
                                         .window_height = 700}));
}

TEST(ReleasedLearning, KeepsEveryValue) {
    using coach::Pattern;
    store::Learnt expected{.lesson_done = true, .dailies = {20812}};
    const auto skill = [&](Pattern pattern) -> coach::Skill& {
        return expected.skills[static_cast<int>(pattern)];
    };
    skill(Pattern::single_mines) = {.slips_in_games = 1, .need = 60};
    skill(Pattern::overlap) = {.drills = 1, .need = 60};
    for (const Pattern pattern : {Pattern::single_safe, Pattern::one_one, Pattern::reduced_one_one,
                                  Pattern::reduced_one_two_two_one}) {
        skill(pattern) = {.drills = 1, .right = 1, .need = 30};
    }

    const ReleasedData data;
    const store::LearningFile::Content content = store::LearningFile(data.path()).read();
    EXPECT_FALSE(content.trouble);
    EXPECT_EQ(content.learnt, expected);
}

}  // namespace
}  // namespace sweeper::test
