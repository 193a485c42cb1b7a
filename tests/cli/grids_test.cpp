#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cli/run_cli.hpp"

namespace sweeper::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST(GridOptions, ABoardFileHasHolesAndSilentCellsOnAnyGrid) {
    const ScratchFolder folder;
    const std::string file = folder.write("board.txt", "\xEF\xBB\xBF#*.b\r\n....\r\n\r\n...#\r\n");
    const auto after_a_click = [&](const char* grid) {
        return json_lines(
            run_cli({"play", "--json", "--board", file, "--grid", grid}, "1 1\n4 2\n"));
    };
    const std::vector<json> hex = after_a_click("hex");
    EXPECT_EQ(hex[0]["board"], json({"#HHH", "HHHH", "HHH#"}));
    EXPECT_EQ(hex[0]["grid"], "hex");
    EXPECT_EQ(hex[2]["board"], json({"#F1B", "1100", "000#"}));
    EXPECT_EQ(after_a_click("square")[2]["board"], json({"#F1B", "1110", "000#"}));
    EXPECT_THAT(after_a_click("wrap")[1]["error"], HasSubstr("hole"));
}

TEST(GridOptions, ABoardFileMayNameItsGridButNotAnother) {
    const ScratchFolder folder;
    const std::string file = folder.write("board.txt", "Hex\n*1.\n1..\n");
    EXPECT_EQ(json_lines(run_cli({"play", "--json", "--board", file}))[0]["grid"], "hex");
    const Finished other = run_cli({"play", "--json", "--board", file, "--grid", "wrap"});
    EXPECT_EQ(other.status, 1);
    EXPECT_THAT(other.err, HasSubstr("grid hex"));
}

TEST(GridOptions, WhatCannotBePlayedIsAUsageError) {
    const std::vector<std::pair<Arguments, const char*>> refused{
        {{"generate", "--grid", "wrap", "--size", "9x2"}, "from 3"},
        {{"generate", "--grid", "round"}, "square, hex, wrap"},
        {{"generate", "--grid", "hex", "--preset", "master"}, "beginner, intermediate, expert"},
        {{"generate", "--difficulty", "hard"}, "--mode no-guess"},
        {{"generate", "--shape", "drawn"}, "heart"},
        {{"generate", "--shape", "ring", "--start", "5,5"}, "hole"},
        {{"generate", "--silent", "51"}, "0 to 50"},
        {{"solve", "-", "--grid", "round"}, "square, hex, wrap"},
    };
    for (const auto& [arguments, cause] : refused) {
        const Finished finished = run_cli(arguments);
        EXPECT_EQ(finished.status, 2) << cause;
        EXPECT_THAT(finished.err, HasSubstr(cause));
    }
}

TEST(GridOptions, SolveAndHintReadPositionsOfAnyGrid) {
    const std::string position = "4x3x1\n1HHH\n#BBH\nBB#B\n";
    const json hex = json_lines(run_cli({"solve", "-", "--grid", "hex"}, position))[0];
    EXPECT_EQ(hex["mines"], json::parse("[[2,1]]"));
    EXPECT_EQ(hex["probabilities"][1], json::parse("[null,null,null,0]"));
    const json wrap = json_lines(run_cli({"solve", "-", "--grid", "wrap"}, position))[0];
    EXPECT_EQ(wrap["safe"], json::parse("[[3,1]]"));
    EXPECT_THAT(json_lines(run_cli({"solve", "-", "--grid", "wrap"}, "2x1x1\n1H\n"))[0]["error"],
                HasSubstr("at least 3"));

    const ScratchFolder folder;
    const json hint =
        json_lines(run_cli({"hint", folder.write("a.mine", position), "--grid", "hex"}))[0];
    EXPECT_THAT(hint["text"], HasSubstr("six hexagons"));
}

TEST(GradeOptions, AGeneratedBoardIsGradedAsAsked) {
    const json dealt =
        json_lines(run_cli({"generate", "--mode", "no-guess", "--preset", "master", "--difficulty",
                            "evil", "--start", "2,3", "--seed", "1"}))[0];
    std::string rows;
    for (const std::string row : dealt["board"]) rows += row + '\n';
    const ScratchFolder folder;
    const std::string file = folder.write("evil.txt", rows);
    const json graded = json_lines(run_cli({"grade", file, "--start", "2,3"}))[0];
    EXPECT_EQ(graded["grade"], "evil");
    EXPECT_EQ(graded["spots"][0]["hint"]["kind"], "safe");
    EXPECT_EQ(run_cli({"grade", file}).status, 2);
}

TEST(GradeOptions, AGradeThatCannotBeHadNamesTheNearest) {
    const Finished finished = run_cli({"generate", "--mode", "no-guess", "--size", "101x100",
                                       "--mines", "2000", "--difficulty", "hard"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, HasSubstr("--difficulty medium"));
}

TEST(Terminal, TellsTheGradeAfterAGameAndStepsThroughItsSpots) {
    const ScratchFolder folder;
    const Finished game = run_cli({"play", "--board", folder.write("a.txt", "*.*\n...\n...\n")},
                                  "1\n2 3\n2 1\nspots\n\nno\n");
    EXPECT_THAT(game.out, HasSubstr("Medium logic · 1 spot"));
    EXPECT_THAT(game.out, HasSubstr("1–2–1"));
    EXPECT_LT(game.out.find("Can you find"), game.out.find("1–2–1"));
}

TEST(Terminal, OffersTheNearestGradeAndThenMakesTheClick) {
    const auto answered = [](const std::string& answer) {
        return run_cli({"play", "--mode", "no-guess", "--size", "5x5", "--mines", "1",
                        "--difficulty", "medium", "--seed", "1"},
                       "1\n3 3\n" + answer + "\nquit\n")
            .out;
    };
    EXPECT_THAT(answered("yes"), HasSubstr("| . ."));
    EXPECT_THAT(answered("no"), HasSubstr("Play that instead?"));
    EXPECT_THAT(answered("no"), testing::Not(HasSubstr("| . .")));
}

}  // namespace
}  // namespace sweeper::test
