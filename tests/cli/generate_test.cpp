#include <gmock/gmock.h>

#include "cli/run_cli.hpp"
#include "engine/random.hpp"
#include "support/drawn_boards.hpp"

namespace sweeper::test {
namespace {

Layout generated_layout(const nlohmann::json& line) {
    return layout_of(line["board"].get<Rows>());
}

// Opens the start, then every cell that the line says is safe.
std::string winning_moves(const nlohmann::json& line) {
    const Layout layout = generated_layout(line);
    std::string moves = line["start"][0].dump() + " " + line["start"][1].dump() + "\n";
    for (int index = 0; index < layout.grid().cells(); ++index) {
        if (layout.is_mine(index)) continue;
        const Point at = layout.grid().point(index);
        moves += std::to_string(at.x + 1) + " " + std::to_string(at.y + 1) + "\n";
    }
    return moves;
}

TEST(Generate, PrintsOneBeginnerBoardOpenedInTheCentre) {
    const auto lines = json_lines(run_cli({"generate"}));
    ASSERT_EQ(lines.size(), 1U);
    EXPECT_EQ(lines[0]["start"], nlohmann::json({5, 5}));
    const Layout layout = generated_layout(lines[0]);
    EXPECT_EQ(layout.grid(), (Grid{9, 9}));
    EXPECT_EQ(layout.mines(), 10);
    EXPECT_TRUE(layout.is_zero(40));
}

TEST(Generate, WalksTheSequenceOfSeeds) {
    const auto lines = json_lines(run_cli({"generate", "--seed", "7", "--count", "3"}));
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(lines[0]["seed"], "7");
    EXPECT_EQ(lines[2]["seed"], std::to_string(next_seed(next_seed(7))));
    EXPECT_NE(lines[0]["board"], lines[1]["board"]);
}

TEST(Generate, EachSeedDealsItsBoardInPlay) {
    for (const std::string mode : {"classic", "no-guess", "fair"}) {
        const auto lines = json_lines(run_cli({"generate", "--preset", "expert", "--mode", mode,
                                               "--start", "30,2", "--count", "2", "--seed", "1"}));
        ASSERT_EQ(lines.size(), 2U);
        for (const nlohmann::json& line : lines) {
            const auto states =
                json_lines(run_cli({"play", "--json", "--preset", "expert", "--mode", mode,
                                    "--lives", "1", "--seed", line["seed"].get<std::string>()},
                                   winning_moves(line)));
            EXPECT_EQ(states.back()["state"], "won") << mode;
        }
    }
}

TEST(Generate, SaysWhenTheOpeningHadNoRoom) {
    const auto lines = json_lines(run_cli({"generate", "--size", "3x3", "--mines", "8"}));
    ASSERT_EQ(lines.size(), 1U);
    EXPECT_EQ(lines[0]["board"], nlohmann::json({"***", "*.*", "***"}));
    EXPECT_TRUE(lines[0].contains("notice"));
}

TEST(Generate, FailsRatherThanPrintABoardThatNeedsAGuess) {
    const Finished finished = run_cli({"generate", "--mode", "no-guess", "--mines", "75"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, testing::HasSubstr("fewer mines"));
}

TEST(Generate, RefusesBadOptions) {
    for (const auto& [option, value] : {std::pair{"--start", "10,1"}, std::pair{"--count", "0"}}) {
        const Finished finished = run_cli({"generate", option, value});
        EXPECT_EQ(finished.status, 2);
        EXPECT_THAT(finished.err, testing::HasSubstr(option));
    }
}

}  // namespace
}  // namespace sweeper::test
