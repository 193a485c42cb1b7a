#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "formats/native/msreplay.hpp"
#include "play/random_round.hpp"
#include "session/learning.hpp"
#include "session/records/ended_game.hpp"
#include "session/records/small_rounds.hpp"
#include "store/profile/settings.hpp"
#include "support/process.hpp"
#include "support/scratch_folder.hpp"
#include "support/stored_settings.hpp"

// A data folder as play leaves it is damaged in one place after another, and then played in.
namespace sweeper::session {
namespace {

using Files = std::map<std::string, std::string>;

constexpr std::size_t page_size = 4096;

struct KeptGame {
    store::GameRecord record;
    std::string replay;  // empty if it cannot be read
};

// By player, each of whom has one game.
using KeptGames = std::map<std::string, KeptGame>;

Files files_in(const test::ScratchFolder& folder) {
    Files files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
        const std::string name = entry.path().lexically_relative(folder.path()).generic_string();
        if (entry.is_regular_file()) files[name] = folder.read(name);
    }
    return files;
}

// Waits out a salvage.
template <class Use>
auto read_history(GameStore& game_store, const Use& use) {
    game_store.finish_salvage();
    try {
        return game_store.use_history(use);
    } catch (const store::SalvageDue&) {
        game_store.finish_salvage();
        return game_store.use_history(use);
    }
}

KeptGames games_of(GameStore& game_store) {
    KeptGames games;
    // Reading a replay may be what finds the damage, and the ids are then those of a new file.
    for (int pass = 0; pass < 2; ++pass) {
        games.clear();
        const store::GameList list =
            read_history(game_store, [](auto& history) { return history.games(); });
        for (const store::GameRecord& record : list.games) {
            KeptGame& game = games[record.player] = {record};
            game.record.id = 0;
            try {
                game.replay = formats::encode_replay(read_history(
                    game_store, [&](auto& history) { return history.replay(record.id); }));
            } catch (const Error&) {
                // The caller counts it.
            }
        }
    }
    return games;
}

struct PlayedFolder {
    Files files;
    KeptGames games;
    std::string journal;  // its name
    play::Recording unfinished;
};

PlayedFolder play_in_a_folder() {
    const test::ScratchFolder data;
    PlayedFolder played;
    {
        StoreThread thread(data.path());
        for (Seed seed = 0; seed < 120; ++seed) {
            const play::Round round = test::random_round(seed);
            Autosave autosave(&thread);
            autosave.follow(round, round.last_event_time(), "player " + std::to_string(seed));
            autosave.abandon();
        }
        Autosave autosave(&thread);
        std::string script = "L a3";
        for (int move = 0; move < 8; ++move) {
            const play::Round round = round_after(script += " R a1");
            autosave.follow(round, round.last_event_time(), "unfinished");
            played.unfinished = round.recording();
        }
        played.games = thread.ask(games_of).get();
    }
    store::SettingsFile(data.path()).save({.theme = "light", .player = "Ann"});
    store::LearningFile(data.path())
        .add(std::vector<store::Achievement>{{.lesson_done = true, .daily = 20'000}});
    played.files = files_in(data);
    played.journal = played.files.lower_bound("unfinished/")->first;
    return played;
}

std::string with_bit_flipped(std::string bytes, std::size_t offset, int bit) {
    bytes[offset] = static_cast<char>(bytes[offset] ^ 1 << bit);
    return bytes;
}

class Damage : public testing::Test {
protected:
    struct Aftermath {
        KeptGames games;
        std::optional<play::Recording> resumed;
        std::vector<std::string> notices;
        Files files;
    };

    // Starts, resumes, wins a game and looks at the history.
    Aftermath play_with(const Files& changed) const {
        const test::ScratchFolder data;
        for (const auto& [name, bytes] : played.files) data.write(name, bytes);
        for (const auto& [name, bytes] : changed) data.write(name, bytes);
        Aftermath after;
        {
            StoreThread thread(data.path());
            thread.catch_up();
            if (const auto resumed = Autosave::take_up_latest(thread))
                after.resumed = resumed->round.recording();
            Autosave(&thread).follow(won_round(), 0, "latest");
            try {
                after.games = thread.ask(games_of).get();
            } catch (const Error& error) {
                after.notices.push_back(error.message().key);
            }
            while (const auto notice = thread.take_notice()) after.notices.push_back(notice->key);
        }
        after.files = files_in(data);
        return after;
    }

    // `damaged` is the history's content. A replay is whole if its bytes are still in there.
    struct Losses {
        int games = 0;
        int whole_replays = 0;
    };
    Losses losses(const Aftermath& after, const std::string& damaged) const {
        Losses lost;
        for (const auto& [player, game] : played.games) {
            const auto kept = after.games.find(player);
            if (kept == after.games.end() || kept->second.record != game.record) {
                ++lost.games;
            } else if (kept->second.replay != game.replay &&
                       damaged.find(game.replay) != std::string::npos) {
                ++lost.whole_replays;
            }
        }
        return lost;
    }

    // Where a page of `games` begins.
    std::size_t page_of_a_row() const {
        const test::ScratchFolder data;
        data.write("history.db", history);
        std::optional<std::size_t> first;
        store::LoosePages(data.path() / "history.db")
            .for_each_record([&](store::LoosePages::Place place, const store::LooseRecord& record) {
                if (!first && record.values.size() == store::game_columns) first = place.page - 1;
            });
        return first.value() * page_size;
    }

    static bool was_told(const Aftermath& after, std::string_view start) {
        return std::any_of(after.notices.begin(), after.notices.end(),
                           [&](const std::string& key) { return key.starts_with(start); });
    }

    // The old file may have gained the latest game before its damage was met.
    void expect_old_file_kept(const Aftermath& after, const std::string& damaged) const {
        const auto kept = after.files.find("history.db.damaged-1");
        ASSERT_EQ(kept != after.files.end(), was_told(after, "history.salvaged"));
        if (kept == after.files.end()) return;
        for (const auto& [player, game] : played.games) {
            EXPECT_EQ(kept->second.find(game.replay) != std::string::npos,
                      damaged.find(game.replay) != std::string::npos)
                << player;
        }
    }

    const PlayedFolder played = play_in_a_folder();
    const std::string& history = played.files.at("history.db");
};

TEST_F(Damage, AZeroedPageCostsNoGameAndOnlyTheReplaysOnIt) {
    ASSERT_GT(played.games.size(), 80U);
    ASSERT_GT(history.size(), 15 * page_size);
    for (std::size_t at = 0; at < history.size(); at += page_size) {
        SCOPED_TRACE("page " + std::to_string(at / page_size + 1));
        const std::string damaged = std::string(history).replace(at, page_size, page_size, '\0');
        const Aftermath after = play_with({{"history.db", damaged}});
        EXPECT_EQ(losses(after, damaged).games, 0);
        EXPECT_EQ(losses(after, damaged).whole_replays, 0);
        EXPECT_TRUE(after.games.contains("latest"));
        expect_old_file_kept(after, damaged);
    }
}

// The game in which the ones begin may be changed unnoticed.
TEST_F(Damage, AnErasedSectorAmongTheRowsCostsAtMostTheGameThatItCuts) {
    constexpr std::size_t sector = 512;
    const std::size_t page = page_of_a_row();
    for (std::size_t at = page + sector; at < page + sector + 100; at += 3) {
        SCOPED_TRACE("byte " + std::to_string(at));
        const std::string damaged = std::string(history).replace(at, sector, sector, '\xFF');
        const Aftermath after = play_with({{"history.db", ""}, {"history.db.damaged-1", damaged}});
        EXPECT_LE(losses(after, damaged).games, 1);
    }
}

TEST_F(Damage, AnAddedIndexIsNotTakenForThatOfTheTokens) {
    const test::ScratchFolder data;
    data.write("history.db", history);
    {
        const store::Database database(data.path() / "history.db", store::Database::Access::write);
        database.execute(
            "CREATE INDEX a ON games (outcome); CREATE INDEX b ON games (started); "
            "CREATE INDEX c ON games (nullif(1, 1)); CREATE INDEX d ON games (rule_set)");
        database.fold_log();
    }
    const std::string damaged =
        data.read("history.db").replace(page_of_a_row(), page_size, page_size, '\0');
    EXPECT_EQ(losses(play_with({{"history.db", damaged}}), damaged).games, 0);
}

TEST_F(Damage, AFileThatCannotBeReadIsTriedAgain) {
    const Aftermath first = play_with({{"history.db.damaged-1/unreadable", ""}});
    EXPECT_EQ(first.notices, std::vector<std::string>{"history.not_salvaged"});
    EXPECT_EQ(play_with(first.files).notices, first.notices);
}

// SQLite has no checksums, so a bit within a row changes that row unnoticed.
TEST_F(Damage, AFlippedBitCostsAtMostTheGameThatItIsIn) {
    Random random(1);
    for (std::size_t page = 0; page < history.size(); page += page_size) {
        for (const int within : {8, 100, int{page_size}}) {
            const std::size_t at = page + random.below(within);
            const int bit = random.below(8);
            SCOPED_TRACE("byte " + std::to_string(at) + " bit " + std::to_string(bit));
            const std::string damaged = with_bit_flipped(history, at, bit);
            const Aftermath after = play_with({{"history.db", damaged}});
            if (was_told(after, "history.newer")) {
                EXPECT_EQ(after.files.at("history.db"), damaged);
                continue;
            }
            const Losses lost = losses(after, damaged);
            EXPECT_LE(lost.games + lost.whole_replays, 1);
            EXPECT_TRUE(after.games.contains("latest"));
            expect_old_file_kept(after, damaged);
        }
    }
}

// Only the low bits of the schema's version can pass for a newer one.
TEST_F(Damage, AFlippedBitInTheHeaderCostsNothing) {
    constexpr std::size_t low_version_byte = 63;
    for (std::size_t at = 16; at < 72; ++at) {
        for (int bit : {0, 3, 7}) {
            if (at == low_version_byte && bit > 0) continue;
            if (at == low_version_byte) bit = 1;  // version 2 becomes 0
            SCOPED_TRACE("byte " + std::to_string(at) + " bit " + std::to_string(bit));
            const std::string damaged = with_bit_flipped(history, at, bit);
            const Aftermath after = play_with({{"history.db", damaged}});
            EXPECT_EQ(losses(after, damaged).games, 0);
            EXPECT_EQ(losses(after, damaged).whole_replays, 0);
            EXPECT_TRUE(after.games.contains("latest"));
        }
    }
}

TEST_F(Damage, AWrongPageSizeCostsNothing) {
    for (const char size : {'\x02', '\x08', '\x20', '\x80'}) {
        const std::string damaged = std::string(history).replace(16, 1, 1, size);
        const Losses lost = losses(play_with({{"history.db", damaged}}), damaged);
        EXPECT_EQ(lost.games + lost.whole_replays, 0) << int{size};
    }
}

TEST_F(Damage, ProgramsThatMeetItAtOnceSetOneFileAside) {
    const std::string damaged = std::string(history).replace(0, page_size, page_size, '\0');
    for (int run = 0; run < 20; ++run) {
        const test::ScratchFolder data;
        data.write("history.db", damaged);
        const auto start = [&](int number) {
            return test::Process({WRITER_PROGRAM, data.path().string(), std::to_string(number)});
        };
        std::array writers{start(1000), start(2000), start(3000)};
        for (test::Process& writer : writers) ASSERT_EQ(writer.read_line(), "ready");
        for (const test::Process& writer : writers) writer.send("go\n");
        for (test::Process& writer : writers) {
            for (int game = 0; game < 3; ++game) writer.read_line();
        }
        for (test::Process& writer : writers) writer.kill();

        EXPECT_EQ(platform::files_set_aside(data.path() / "history.db").size(), 1U);
        EXPECT_EQ(data.read("history.db.damaged-1"), damaged);
        StoreThread thread(data.path());
        thread.catch_up();
        const Aftermath after{.games = thread.ask(games_of).get()};
        EXPECT_EQ(losses(after, damaged).games, 0);
        for (const char* player : {"1000", "2001", "3001"})
            EXPECT_TRUE(after.games.contains(player));
    }
}

TEST_F(Damage, AReaderThatCannotSalvageStillGetsTheGames) {
    const test::ScratchFolder data;
    store::History(data.path()).add(own_game({won_round().recording()}, 1));
    data.write("history.db.damaged-1", history);
    const store::Database other(data.path() / "history.db", store::Database::Access::write);
    const store::Transaction lock(other);
    std::vector<std::string> notices;
    store::History reader(data.path(),
                          {.retell = retell_game,
                           .tell = [&](const Message& notice) { notices.push_back(notice.key); },
                           .patience = {}});
    EXPECT_EQ(reader.games().games.size(), played.games.size() + 1);
    EXPECT_EQ(notices, (std::vector<std::string>{"history.salvaging", "history.read_in_part"}));
}

TEST_F(Damage, AReaderGetsTheGamesThatTheHistoryRefusesToTake) {
    const test::ScratchFolder data;
    store::History(data.path()).add(own_game({won_round().recording()}, 1));
    store::Database(data.path() / "history.db", store::Database::Access::write)
        .execute(
            "CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT RAISE(ABORT, 'full'); END");
    data.write("history.db.damaged-1", history);
    store::History reader(data.path(), {.retell = retell_game});
    EXPECT_EQ(reader.games().games.size(), played.games.size() + 1);
}

TEST_F(Damage, AHistoryCutShortKeepsAllThatIsLeft) {
    const std::string damaged = history.substr(0, history.size() / page_size * 2 / 3 * page_size);
    const Aftermath after = play_with({{"history.db", damaged}});
    for (const auto& [player, game] : played.games) {
        if (damaged.find(game.replay) == std::string::npos) continue;
        EXPECT_EQ(after.games.at(player).replay, game.replay);
    }
    EXPECT_EQ(after.files.at("history.db.damaged-1"), damaged);
}

TEST_F(Damage, AFileThatAnEarlierVersionSetAsideGivesItsGamesBackOnce) {
    const std::string damaged = std::string(history).replace(0, page_size, page_size, '\0');
    const Aftermath first = play_with({{"history.db", ""}, {"history.db.damaged-3", damaged}});
    EXPECT_EQ(losses(first, damaged).games, 0);
    EXPECT_EQ(first.notices, std::vector<std::string>{"history.salvaged"});
    EXPECT_EQ(first.files.at("history.db.damaged-3"), damaged);
    EXPECT_EQ(play_with(first.files).notices, std::vector<std::string>{});
}

TEST_F(Damage, AJournalGivesTheMovesBeforeItAndIsKeptWhole) {
    const std::string& journal = played.files.at(played.journal);
    std::size_t longest = 0;
    for (std::size_t at = 0; at < journal.size(); at += 3) {
        SCOPED_TRACE("byte " + std::to_string(at));
        const std::string damaged = with_bit_flipped(journal, at, static_cast<int>(at % 8));
        const Aftermath after = play_with({{played.journal, damaged}});
        EXPECT_TRUE(was_told(after, "journal."));
        const auto is_original = [&](const auto& file) { return file.second == damaged; };
        EXPECT_TRUE(std::any_of(after.files.begin(), after.files.end(), is_original));
        EXPECT_EQ(losses(after, history).games, 0);

        // Its last event is the mark of having been restored.
        const std::size_t length = after.resumed ? after.resumed->events.size() - 1 : 0;
        if (after.resumed) {
            EXPECT_EQ(after.resumed->cut(length), played.unfinished.cut(length));
        }
        EXPECT_GE(length, std::exchange(longest, length));
    }
    EXPECT_EQ(longest, played.unfinished.events.size() - 2);
}

TEST_F(Damage, SettingsLoseOneValueOrAreLeftAsTheyAre) {
    const test::ScratchFolder data;
    const std::string& whole = played.files.at("settings.json");
    for (std::size_t at = 0; at < whole.size(); at += 3) {
        const std::string damaged = with_bit_flipped(whole, at, static_cast<int>(at % 8));
        data.write("settings.json", damaged);
        store::SettingsFile file(data.path());
        store::Settings settings;
        file.load(settings);
        settings.volume_percent = 1;
        if (file.save(settings)) {
            EXPECT_EQ(data.read("settings.json"), damaged);
        } else {
            EXPECT_EQ(test::stored_settings(data.path()), settings) << damaged;
            EXPECT_TRUE(settings.theme == "light" || settings.player == "Ann") << damaged;
        }
    }
}

TEST_F(Damage, LearningLosesOneValueOrIsLeftAsItIs) {
    const test::ScratchFolder data;
    const std::string& whole = played.files.at("learning.json");
    for (std::size_t at = 0; at < whole.size(); ++at) {
        const std::string damaged = with_bit_flipped(whole, at, static_cast<int>(at % 8));
        data.write("learning.json", damaged);
        const store::LearningFile file(data.path());
        if (file.add({}).saved) {
            const store::Learnt learnt = file.read().learnt;
            EXPECT_TRUE(learnt.lesson_done || learnt.dailies.contains(20'000)) << damaged;
        } else {
            EXPECT_EQ(data.read("learning.json"), damaged);
        }
    }
}

}  // namespace
}  // namespace sweeper::session
