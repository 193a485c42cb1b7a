#include <gmock/gmock.h>

#include <fstream>

#include "base/text/scan.hpp"
#include "cli/run_cli.hpp"
#include "support/foreign_files.hpp"

namespace sweeper::test {
namespace {

TEST(ReplayCommand, InfoGoesOnAfterABadFile) {
    const ScratchFolder folder;
    const std::string bytes = avf_file(model_game({8, 8}, 10, 1));
    const Finished info =
        run_cli({"replay", "info", "--json", folder.write("cut.avf", bytes.substr(0, 200)),
                 folder.write("whole.avf", bytes)});
    EXPECT_EQ(info.status, 1);
    EXPECT_THAT(info.err, testing::HasSubstr("cut.avf: The file ends too early"));
    ASSERT_EQ(json_lines(info).size(), 1U);
    EXPECT_EQ(json_lines(info)[0]["won"], true);
}

TEST(ReplayCommand, ExpandsWildcardsWhereTheShellDoesNot) {
    const ScratchFolder folder;
    const std::string second = folder.write("b 局.avf", avf_file(model_game({8, 8}, 10, 1)));
    const std::string first = folder.write("a.avf", avf_file(model_game({8, 8}, 10, 2)));
    folder.write("c.rmv", rmv_file(model_game({7, 5}, 6, 1), 2));
    const std::string inside = first.substr(0, first.rfind("a.avf"));

    const Finished info = run_cli({"replay", "info", inside + "*.avf", inside + "?.evf"});
    EXPECT_EQ(info.status, 1);
    EXPECT_THAT(info.err, testing::HasSubstr("?.evf: "));
    std::vector<std::string> files;
    for (const nlohmann::json& line : json_lines(info)) files.push_back(line["file"]);
#ifdef _WIN32
    EXPECT_THAT(files, testing::ElementsAre(first, second));
    // The folder and its parent match a star too, and have to be left out.
    EXPECT_EQ(run_cli({"replay", "info", inside + "*"}).err, "");
#else
    EXPECT_THAT(files, testing::IsEmpty());
#endif
}

TEST(ReplayCommand, ConvertsAReplayToABoardThatPlays) {
    const ScratchFolder folder;
    const std::string board = (folder.path() / "board.mbf").string();
    const std::string game = folder.write("game.rmv", rmv_file(model_game({7, 5}, 6, 1), 2));
    EXPECT_EQ(run_cli({"replay", "convert", game, board}).status, 0);
    EXPECT_EQ(json_lines(run_cli({"play", "--json", "--board", board})).at(0)["width"], 7);
    EXPECT_EQ(json_lines(run_cli({"replay", "info", board})).at(0)["bbbv"],
              json_lines(run_cli({"replay", "info", game})).at(0)["bbbv"]);
}

void expect_columns(const std::string& file, const std::vector<std::string_view>& keys,
                    const std::vector<std::string_view>& values) {
    const nlohmann::json info = json_lines(run_cli({"replay", "info", file})).at(0);
    EXPECT_FALSE(info.contains("warnings")) << values[0] << " as " << file;
    for (std::size_t column = 1; column < keys.size(); ++column) {
        const std::string key(keys[column]);
        const std::string value(values.at(column));
        if (value == "-") continue;
        EXPECT_EQ(info.at(key),
                  key == "player" ? nlohmann::json(value) : nlohmann::json::parse(value))
            << values[0] << " as " << file << ": " << key;
    }
}

TEST(ReplayCommand, RealReplaysGiveTheCommunitysFiguresInEveryFormat) {
    const std::filesystem::path samples = SAMPLE_REPLAYS;
    std::ifstream table(samples / "expected.tsv");
    std::string header;
    if (!std::getline(table, header)) GTEST_SKIP() << "no sample replays in " << samples;

    const ScratchFolder folder;
    for (std::string row; std::getline(table, row);) {
        const std::vector<std::string_view> values = text::split(row, "\t");
        const std::string original = (samples / values.at(0)).string();
        expect_columns(original, text::split(header, "\t"), values);
        for (const char* name : {"copy.evf", "copy.rawvf", "copy.msreplay"}) {
            const std::string copy = (folder.path() / name).string();
            ASSERT_EQ(run_cli({"replay", "convert", original, copy}).err, "");
            expect_columns(copy, text::split(header, "\t"), values);
        }
    }
}

}  // namespace
}  // namespace sweeper::test
