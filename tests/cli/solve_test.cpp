#include <gmock/gmock.h>

#include "cli/run_cli.hpp"

namespace sweeper::test {
namespace {

Finished solve_text(const std::string& position, Arguments options = {}) {
    const ScratchFolder folder;
    options.insert(options.begin(), {"solve", folder.write("position.mine", position)});
    return run_cli(options);
}

TEST(Solve, PrintsProofsTheBestCellAndProbabilities) {
    EXPECT_EQ(solve_text("5x2x2\n01HHX\n01HHH\n", {}).out,
              R"({"exact":true,"safe":[[4,1],[4,2],[5,2]],"mines":[],"best":[4,1],)"
              R"("probabilities":[[null,null,0.5,0.0,1.0],[null,null,0.5,0.0,0.0]]})"
              "\n");
}

TEST(Solve, LeavesOutWhatIsNotWanted) {
    EXPECT_EQ(solve_text("2x1x1\n1H", {"--brief", "--no-best"}).out,
              R"({"exact":true,"safe":[],"mines":[[2,1]]})"
              "\n");
}

TEST(Solve, ListsTheBestMovesWithTheirChances) {
    const nlohmann::json answer = json_lines(solve_text("5x1x2\nH1HHH", {"--moves", "9"})).at(0);
    EXPECT_EQ(answer["moves"].size(), 4U);
    EXPECT_EQ(answer["moves"][0]["cell"], answer["best"]);
    EXPECT_EQ(answer["moves"][0],
              nlohmann::json::parse(R"({"cell":[3,1],"safety":0.5,"win":0.5,"exact":true})"));
    EXPECT_EQ(json_lines(solve_text("2x1x1\n1H", {"--moves", "1"})).at(0)["moves"].size(), 0U);
    for (const std::string option : {"--moves", "--effort"})
        EXPECT_EQ(solve_text("2x1x1\n1H", {option, "0"}).status, 2);
}

TEST(Solve, TakesTheGridFromALineBeforeOnePositionOnly) {
    const auto lines = json_lines(run_cli({"solve", "-"}, "HEX\n2x2x1\n0H\nHH\n2x2x1\n0H\nHH\n"));
    EXPECT_EQ(lines.at(0)["mines"], nlohmann::json::parse("[[2,2]]"));
    EXPECT_TRUE(lines.at(1).contains("error"));
}

TEST(Solve, HasNoBestCellWhenOnlyMinesAreLeft) {
    EXPECT_TRUE(json_lines(solve_text("2x1x1\n1H")).at(0).at("best").is_null());
}

TEST(Solve, BelievesFlagsOnlyWhenTold) {
    const std::string position = "3x2x1\n01F\n01H";
    EXPECT_EQ(json_lines(solve_text(position)).at(0)["probabilities"][0][2], 0.5);
    EXPECT_EQ(solve_text(position, {"--trust-flags", "--brief"}).out,
              R"({"exact":true,"safe":[[3,2]],"mines":[[3,1]],"best":[3,2]})"
              "\n");
    EXPECT_THAT(solve_text("3x2x1\n01F\n01F", {"--trust-flags"}).err, testing::HasSubstr("flags"));
}

TEST(Solve, RefusesAnImpossibleOrBrokenFileByName) {
    for (const std::string position : {"3x2x2\n01H\n01H", "3x2x1\n01H\n01"}) {
        const Finished finished = solve_text(position);
        EXPECT_EQ(finished.status, 1);
        EXPECT_EQ(finished.out, "");
        EXPECT_THAT(finished.err, testing::HasSubstr("position.mine: "));
    }
}

TEST(Solve, AnswersEachPositionOfAStreamAsItsLastRowArrives) {
    Process solver({CLI_PROGRAM, "solve", "-", "--brief"});
    const auto ask = [&](std::string_view position) {
        solver.send(position);
        return nlohmann::json::parse(solver.read_line().value());
    };
    EXPECT_EQ(ask("3x1x1\r\n1HH\r\n")["best"], nlohmann::json({3, 1}));
    EXPECT_THAT(ask("3x1x1\n2HH\n")["error"], testing::HasSubstr("No layout"));
    EXPECT_THAT(ask("3x1x1\n1H!\n")["error"], testing::HasSubstr("Line 6 has '!'"));
    EXPECT_EQ(ask("3x1x1\nHH1\n")["best"], nlohmann::json({1, 1}));
    EXPECT_EQ(solver.finish().status, 0);
}

TEST(Solve, ReadsAStreamInUtf16) {
    std::string stream = "\xFF\xFE";
    for (const char symbol : std::string("3x1x1\r\n1HH\r\n3x1x1\r\nHH1")) stream += {symbol, '\0'};
    const auto lines = json_lines(run_cli({"solve", "-"}, stream));
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[1]["best"], nlohmann::json({1, 1}));
}

}  // namespace
}  // namespace sweeper::test
