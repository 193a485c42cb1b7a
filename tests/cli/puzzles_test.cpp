#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cli/run_cli.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::string opening_every_safe_cell(const json& puzzle) {
    std::string moves;
    for (std::size_t y = 0; y < puzzle["layout"].size(); ++y) {
        const std::string row = puzzle["layout"][y];
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (row[x] == '.' || row[x] == 'B')
                moves += std::to_string(x + 1) + ' ' + std::to_string(y + 1) + '\n';
        }
    }
    return moves;
}

TEST(Puzzles, AreListedWithNamesAndPlayedFromTheirGivenCells) {
    const std::vector<json> puzzles = json_lines(run_cli({"puzzles", "--json"}));
    ASSERT_GE(puzzles.size(), 96U);
    for (const json& puzzle : puzzles) EXPECT_NE(puzzle["name"], "Puzzle") << puzzle["id"];

    for (std::size_t each = 0; each < puzzles.size(); each += 12) {
        const json& puzzle = puzzles[each];
        const std::vector<json> states = json_lines(
            run_cli({"play", "--json", "--puzzle", puzzle["id"]}, opening_every_safe_cell(puzzle)));

        json open = json::array();
        for (std::size_t y = 0; y < puzzle["layout"].size(); ++y) {
            const std::string row = states.front()["board"][y];
            for (std::size_t x = 0; x < row.size(); ++x) {
                if (row[x] != 'H' && row[x] != '#') open.push_back({x + 1, y + 1});
            }
        }
        EXPECT_EQ(open, puzzle["given"]) << puzzle["id"];
        EXPECT_EQ(states.back()["state"], "won") << puzzle["id"];
    }
}

TEST(Puzzles, AClearInTheTerminalCountsInTheJourney) {
    const ScratchFolder data;
    const json puzzle = json_lines(run_cli({"puzzles"})).front();
    const std::string folder = data.path().string();
    const Finished game = run_cli({"--data-dir", folder, "play", "--puzzle", puzzle["id"]},
                                  "1\n" + opening_every_safe_cell(puzzle));

    EXPECT_THAT(game.out, HasSubstr("of 3 stars"));
    EXPECT_GE(json::parse(
                  data.read("learning.json"))["puzzles"][puzzle["id"].get<std::string>()]["stars"],
              2);
    const json stored = json_lines(run_cli({"--data-dir", folder, "history", "--json"})).at(0);
    EXPECT_EQ(stored["origin"], "practice");
    EXPECT_EQ(stored["series"], "journey");
}

TEST(Puzzles, TheTerminalSaysWhenItsStarsCannotBeSaved) {
    const ScratchFolder data;
    data.write("learning.json", "{oops");
    const json puzzle = json_lines(run_cli({"puzzles"})).front();
    const Finished game =
        run_cli({"--data-dir", data.path().string(), "play", "--puzzle", puzzle["id"]},
                "1\n" + opening_every_safe_cell(puzzle));

    EXPECT_THAT(game.out, HasSubstr("learning.json has a mistake"));
    EXPECT_EQ(data.read("learning.json"), "{oops");
}

TEST(Puzzles, AHalfDoneOneGoesOnInTheTerminal) {
    const ScratchFolder data;
    const json puzzle = json_lines(run_cli({"puzzles"})).at(20);
    const std::string folder = data.path().string();
    const auto play = [&](const std::string& moves) {
        return run_cli({"--data-dir", folder, "play", "--puzzle", puzzle["id"]}, "1\n" + moves).out;
    };
    const std::string moves = opening_every_safe_cell(puzzle);
    const std::size_t half = moves.find('\n', moves.size() / 2) + 1;

    EXPECT_THAT(play(moves.substr(0, half) + "quit\n"), testing::Not(HasSubstr("of 3 stars")));
    EXPECT_THAT(play(moves.substr(half)), HasSubstr("of 3 stars"));
    EXPECT_EQ(json_lines(run_cli({"--data-dir", folder, "history", "--json"})).size(), 1U);
}

TEST(Puzzles, AnUnknownIdOrAnotherGameOptionIsAUsageError) {
    const Finished unknown = run_cli({"play", "--puzzle", "no-such-thing"});
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, HasSubstr("no-such-thing"));

    const std::string id = json_lines(run_cli({"puzzles"})).front()["id"];
    EXPECT_EQ(run_cli({"play", "--puzzle", id, "--lives", "1"}).status, 2);
}

}  // namespace
}  // namespace sweeper::test
