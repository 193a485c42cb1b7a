#include <gmock/gmock.h>

#include "cli/run_cli.hpp"
#include "formats/community/evf.hpp"
#include "support/foreign_files.hpp"

namespace sweeper::test {
namespace {

using testing::HasSubstr;

// Games 6, 7 and 8 cells wide. With `spoilt`, the second cannot be read.
std::string set_of_three(bool spoilt = false) {
    std::vector<std::string> games;
    for (const int width : {6, 7, 8}) games.push_back(write_evf(model_game({width, 5}, 5, 1), {}));
    if (spoilt) games[1].resize(20);
    return evfs_file(games);
}

std::vector<int> values_under(const char* key, const Finished& finished) {
    std::vector<int> values;
    for (const nlohmann::json& line : json_lines(finished)) values.push_back(line.at(key));
    return values;
}

TEST(ReplaySet, InfoAndReviewGiveALineForEachGame) {
    const ScratchFolder folder;
    for (const char* name : {"set.evfs", "set"}) {
        const std::string set = folder.write(name, set_of_three());
        EXPECT_EQ(values_under("width", run_cli({"replay", "info", set})), (std::vector{6, 7, 8}));
        EXPECT_EQ(values_under("game", run_cli({"review", "--json", set})), (std::vector{1, 2, 3}));
        EXPECT_EQ(values_under("game", run_cli({"review", "--json", "--game", "2", set})),
                  std::vector{2});
        EXPECT_EQ(run_cli({"review", "--game", "4", set}).status, 2);
    }
}

TEST(ReplaySet, ABadGameSpoilsNoOther) {
    const ScratchFolder folder;
    const std::string set = folder.write("set.evfs", set_of_three(true));
    const Finished info = run_cli({"replay", "info", set});
    EXPECT_EQ(info.status, 1);
    EXPECT_THAT(info.err, HasSubstr("set.evfs (2/3): "));
    EXPECT_EQ(values_under("width", info), (std::vector{6, 8}));
    EXPECT_THAT(run_cli({"replay", "import", set}).out,
                HasSubstr("Imported: 2. Already there: 0. Unreadable: 1."));
}

TEST(ReplaySet, ConvertsToNumberedFilesOrOneChosenGame) {
    const ScratchFolder folder;
    const std::string set = folder.write("set.evfs", set_of_three());
    const std::string out = (folder.path() / "out.rawvf").string();
    const std::vector<std::string> written = run_cli({"replay", "convert", set, out}).lines();
    ASSERT_EQ(written.size(), 3U);
    EXPECT_THAT(written[2], testing::EndsWith("out-3.rawvf"));
    EXPECT_EQ(run_cli({"replay", "convert", "--game", "2", set, out}).status, 0);
    EXPECT_EQ(values_under("width", run_cli({"replay", "info", written[2], out})),
              (std::vector{8, 7}));
    EXPECT_THAT(run_cli({"play", "--json", "--board", set}).err, HasSubstr("a set of 3 games"));
}

TEST(StatedResult, EveryCommandSaysWhenPlayingGivesAnother) {
    const ScratchFolder folder;
    const std::string file = folder.write("a.rawvf", rawvf_file("Status: won", {"0*0"}, "L a1"));
    for (const Arguments& command :
         {Arguments{"replay", "info", file}, Arguments{"review", file},
          Arguments{"replay", "import", file},
          Arguments{"replay", "convert", file, (folder.path() / "a.msreplay").string()}}) {
        const Finished finished = run_cli(command);
        EXPECT_EQ(finished.status, 0) << command[1];
        EXPECT_THAT(finished.err, HasSubstr("a.rawvf: The file says that this game was won"));
    }
    EXPECT_EQ(json_lines(run_cli({"replay", "info", file})).at(0).at("warnings").size(), 1U);
}

TEST(ForeignReplay, ReachesTheHistoryWithItsResultModeAndDate) {
    const ScratchFolder folder;
    const ScratchFolder data;
    folder.write("no extension", rawvf_file("Program: LlamaSweeper\nMode: Classic NG\n"
                                            "Timestamp: 20.7.1969.20:17:40:000",
                                            {"00*0000"}, "L a1 R e1 L g1"));
    folder.write("notes.txt", "Not a replay.");
    const std::string data_dir = "--data-dir=" + data.path().string();
    EXPECT_EQ(run_cli({"replay", "import", data_dir, folder.path().string()}).status, 0);
    const nlohmann::json game = json_lines(run_cli({"history", "--json", data_dir})).at(0);
    EXPECT_EQ(game["state"], "won");
    EXPECT_EQ(game["mode"], "no-guess");
    EXPECT_EQ(game["started"], "1969-07-20T20:17:40Z");
    EXPECT_THAT(run_cli({"history", data_dir}).out, HasSubstr("1969-07-2"));
}

TEST(ForeignReplay, ADamagedOneUnderAnotherNameIsNotCalledABoard) {
    const ScratchFolder folder;
    const formats::Replay game = model_game({6, 5}, 5, 1);
    const auto complaint_about = [&](const std::string& bytes) {
        return run_cli({"play", "--board", folder.write("a.txt", bytes.substr(0, 90))}).err;
    };
    EXPECT_THAT(complaint_about(rmv_file(game, 2)), HasSubstr("a.txt (RMV): The file ends"));
    EXPECT_THAT(complaint_about(avf_file(game)), HasSubstr("neither a replay nor a board"));
}

TEST(ForeignReplay, IsNamedAsOneWhereAPositionIsWanted) {
    const ScratchFolder folder;
    const std::string file = folder.write("a.mine", write_evf(model_game({6, 5}, 5, 1), {}));
    EXPECT_THAT(run_cli({"solve", file}).err, HasSubstr("replay (EVF), not a position"));
}

TEST(ForeignBoard, ARefusalShowsTheExpectedFormOnLinesOfItsOwn) {
    const ScratchFolder folder;
    EXPECT_THAT(run_cli({"play", "--board", folder.write("a.txt", "*.\n.~")}).err,
                HasSubstr(":\n..*.\n...."));
}

TEST(ForeignBoard, AnIdsFirstClickBecomesTheStart) {
    const ScratchFolder folder;
    const std::string id = "3x2:1,0,u84";
    for (const std::string& option : {"--code=" + id, "--board=" + folder.write("id.txt", id)}) {
        const nlohmann::json state = json_lines(run_cli({"play", "--json", option})).at(0);
        EXPECT_EQ(state["start"], nlohmann::json({2, 1})) << option;
        EXPECT_EQ(state["mines"], 2);
    }
    EXPECT_EQ(run_cli({"play", "--json", "--code", "?b=32&m=g"}).status, 2);
}

TEST(JsonFlag, IsTakenByEveryCommandThatPrintsJsonAnyway) {
    const ScratchFolder folder;
    const std::string position = folder.write("a.mine", "3x1x1\n1HH\n");
    for (Arguments command : {Arguments{"generate"}, Arguments{"solve", position},
                              Arguments{"hint", position}, Arguments{"autoplay", "--games", "1"},
                              Arguments{"replay", "info", folder.write("a.txt", "*.")}}) {
        command.emplace_back("--json");
        EXPECT_EQ(json_lines(run_cli(command)).size(), 1U) << command[0];
    }
}

}  // namespace
}  // namespace sweeper::test
