#include <gmock/gmock.h>

#include "cli/run_cli.hpp"
#include "play/scripted_round.hpp"
#include "session/records/autosave.hpp"
#include "session/records/ended_game.hpp"
#include "store/files/replay_file.hpp"
#include "support/stored_settings.hpp"

namespace sweeper::test {
namespace {

using testing::HasSubstr;

class HistoryCommand : public testing::Test {
protected:
    Finished cli(Arguments arguments, const std::string& input = "") const {
        arguments.insert(arguments.end(), {"--data-dir", data.path().string()});
        return run_cli(arguments, input);
    }

    void write_replay(const std::string& name, const std::string& player, Millis time) const {
        play::Round round(setup_on({"*..*", "....", "...."}));
        perform(round, "L a3");
        perform(round, "L b1 L c1", time);
        session::export_replay(files.path() / name, {round.recording(), player});
    }

    ScratchFolder data;
    ScratchFolder files;
};

TEST_F(HistoryCommand, AGameThatALockKeptOutIsMentioned) {
    const Arguments play{"play", "--board", files.write("board.txt", "*...\n")};
    cli(play, "1\n3 1\nquit\n");
    {
        const store::Database other(data.path() / "history.db", store::Database::Access::write);
        const store::Transaction lock(other);
        cli(play, "1\n3 1\nquit\n");
    }
    EXPECT_THAT(cli({"history"}).err, HasSubstr("waiting to be added: 1."));
    cli(play, "1\nquit\n");
    EXPECT_EQ(json_lines(cli({"history", "--json"})).size(), 2U);
}

TEST_F(HistoryCommand, TerminalGamesAreKeptButNotThoseOfPrograms) {
    const std::string board = files.write("board.txt", "*..*\n....\n....\n");
    cli({"play", "--json", "--board", board}, "1 3\n2 1\n3 1\n");
    EXPECT_TRUE(std::filesystem::is_empty(data.path()));
    cli({"play", "--board", board}, "1\n1 3\nnew\n1 3\n2 1\n3 1\nyes\nquit\n");
    const auto games = json_lines(cli({"history", "--json"}));
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(games[0]["state"], "abandoned");
    EXPECT_EQ(games[1]["state"], "won");
    EXPECT_EQ(games[1]["bbbv"], 3);
    EXPECT_EQ(games[0]["origin"], "played");
    EXPECT_EQ(games[1]["no_best_time"], "retry");
}

TEST_F(HistoryCommand, AKilledTerminalGameStaysUnfinished) {
    const std::string board = files.write("board.txt", "*..*\n....\n....\n");
    Process game({CLI_PROGRAM, "play", "--board", board, "--data-dir", data.path().string()});
    game.send("1\n1 3\nflag 1 1\n");
    while (game.read_line().value().find("Mines left: 1") == std::string::npos) {
    }
    game.kill();

    session::StoreThread thread(data.path());
    const auto resumed = session::Autosave::take_up_latest(thread);
    EXPECT_EQ(rows_of(resumed.value().round.board()), (Rows{"FHHH", "1111", "0000"}));
}

TEST_F(HistoryCommand, ImportSearchesFoldersSkipsDuplicatesAndListsBadFiles) {
    write_replay("a.msreplay", "Ann", 1000);
    write_replay("deeper/the_same.evf", "Ann", 1000);
    write_replay("deeper/b.rawvf", "Bo", 2000);
    files.write("cut.avf", "x");
    files.write("notes.txt", "x");
    const Finished first = cli({"replay", "import", files.path().string()});
    EXPECT_EQ(first.status, 1);
    EXPECT_EQ(first.out, "Imported: 2. Already there: 1. Unreadable: 1.\n");
    EXPECT_THAT(first.err, HasSubstr("cut.avf"));
    EXPECT_THAT(cli({"replay", "import", files.path().string()}).out, HasSubstr("Imported: 0."));
    EXPECT_EQ(json_lines(cli({"history", "--json"})).at(1)["origin"], "imported");
}

TEST_F(HistoryCommand, ADamagedHistoryIsPrintedWithAWarningAndLeftAsItIs) {
    write_replay("a.msreplay", "Ann", 1000);
    write_replay("b.msreplay", "Bo", 2000);
    cli({"replay", "import", files.path().string()});
    const std::string whole = cli({"history", "--csv"}).out;
    const std::string damaged = data.read("history.db").replace(0, 4096, 4096, '\0');
    data.write("history.db", damaged);

    const Finished after = cli({"history", "--csv"});
    EXPECT_EQ(after.out, whole);
    EXPECT_THAT(after.err, HasSubstr("could still be read: 2."));
    EXPECT_EQ(data.read("history.db"), damaged);
}

TEST_F(HistoryCommand, ANameStaysTextInASpreadsheet) {
    write_replay("a.msreplay", "=SUM(1,\"2\")", 1000);
    write_replay("b.msreplay", "007", 2000);
    write_replay("c.msreplay", "Ann", 3000);
    cli({"replay", "import", files.path().string()});
    const std::vector<std::string> rows = cli({"history", "--csv"}).lines();
    ASSERT_EQ(rows.size(), 4U);
    EXPECT_THAT(rows[1], HasSubstr(",\"'=SUM(1,\"\"2\"\")\","));
    EXPECT_THAT(rows[2], HasSubstr(",\"'007\","));
    EXPECT_THAT(rows[3], HasSubstr(",\"Ann\","));
}

TEST_F(HistoryCommand, ABackupRestoresGamesAndSettingsOnAnotherMachineOnce) {
    write_replay("game.evf", "Zoe", 1500);
    cli({"replay", "import", platform::to_utf8(files.path())});
    data.write("settings.json", R"({"theme": "light"})");
    const std::string backup = platform::to_utf8(files.path() / "new folder" / "all.msbackup");
    EXPECT_THAT(cli({"backup", backup}).out, HasSubstr("Games: 1."));

    const ScratchFolder other;
    const Arguments restore{"restore", backup, "--data-dir", platform::to_utf8(other.path())};
    EXPECT_THAT(run_cli(restore).out, HasSubstr("New games: 1."));
    EXPECT_THAT(run_cli(restore).out, HasSubstr("New games: 0. Already there: 1."));
    EXPECT_EQ(run_cli({"history", "--json", restore[2], restore[3]}).out,
              cli({"history", "--json"}).out);
    EXPECT_EQ(stored_settings(other.path()).theme, "light");

    const Finished refused = cli({"restore", platform::to_utf8(files.path() / "game.evf")});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("game.evf: This is not a backup"));
}

}  // namespace
}  // namespace sweeper::test
