#include <gmock/gmock.h>

#include "cli/run_cli.hpp"
#include "engine/random.hpp"
#include "support/drawn_boards.hpp"

namespace sweeper::test {
namespace {

nlohmann::json autoplay_result(Arguments options) {
    options.insert(options.begin(), "autoplay");
    return json_lines(run_cli(options)).at(0);
}

// Plays from the corner by the engine's rules, showing `solve -` only what a player sees.
bool referee_sees_a_win(Process& solver, const Rows& mines) {
    Game game = game_on(mines, {.lives = 1});
    game.apply({Action::open, {0, 0}});
    const Rules& rules = game.rules();
    while (!game.board().is_over()) {
        std::string position = std::to_string(rules.grid.width) + "x" +
                               std::to_string(rules.grid.height) + "x" +
                               std::to_string(rules.mines) + "\n";
        for (const std::string& row : rows_of(game.board())) position += row + "\n";
        solver.send(position);
        nlohmann::json answer = nlohmann::json::parse(solver.read_line().value());
        answer["safe"].push_back(answer["best"]);
        for (const nlohmann::json& cell : answer["safe"]) {
            game.apply({Action::open, {cell[0].get<int>() - 1, cell[1].get<int>() - 1}});
        }
    }
    return game.board().state == State::won;
}

TEST(Autoplay, WinsTheSameGamesAsARefereeAskingSolve) {
    const Arguments deal{"--size",        "12x10", "--mines", "25",
                         "--first-click", "safe",  "--start", "1,1"};
    const auto with_deal = [&](Arguments arguments) {
        arguments.insert(arguments.end(), deal.begin(), deal.end());
        return arguments;
    };
    Process solver({CLI_PROGRAM, "solve", "-", "--brief"});
    int wins = 0;
    for (const auto& board :
         json_lines(run_cli(with_deal({"generate", "--seed", "1", "--count", "20"})))) {
        const int won = referee_sees_a_win(solver, board["board"].get<Rows>()) ? 1 : 0;
        EXPECT_EQ(autoplay_result(with_deal({"--seed", board["seed"], "--games", "1"}))["wins"],
                  won);
        wins += won;
    }
    EXPECT_GT(wins, 0);
    EXPECT_LT(wins, 20);
    EXPECT_EQ(autoplay_result(with_deal({"--seed", "1", "--games", "20"}))["wins"], wins);
}

TEST(Autoplay, GivesTheSameResultOnAnyNumberOfThreads) {
    const auto result_on = [](const std::string& threads) {
        nlohmann::json result = autoplay_result(
            {"--first-click", "any", "--games", "150", "--seed", "2", "--threads", threads});
        EXPECT_GT(result["cpu_ms_per_game"], 0);
        result.erase("cpu_ms_per_game");
        return result;
    };
    const nlohmann::json alone = result_on("1");
    EXPECT_EQ(alone["games"], 150);
    EXPECT_EQ(alone["win_rate"], alone["wins"].get<int>() / 150.0);
    EXPECT_LT(alone["ci95"][0], alone["win_rate"]);
    EXPECT_GT(alone["ci95"][1], alone["win_rate"]);
    EXPECT_EQ(result_on("5"), alone);
}

TEST(Autoplay, ListsEachGameInTheOrderOfTheSeeds) {
    const auto lines = json_lines(run_cli({"autoplay", "--mines", "20", "--games", "40", "--seed",
                                           "5", "--threads", "3", "--effort", "low", "--each"}));
    ASSERT_EQ(lines.size(), 41U);
    Seed seed = 5;
    int wins = 0;
    for (int game = 0; game < 40; ++game, seed = next_seed(seed)) {
        EXPECT_EQ(lines[game]["seed"], std::to_string(seed));
        EXPECT_TRUE(lines[game]["won"] || lines[game]["guesses"] > 0);
        wins += lines[game]["won"] ? 1 : 0;
    }
    EXPECT_EQ(lines[40]["wins"], wins);
}

TEST(Autoplay, NeverLosesWhereLuckPlaysNoPart) {
    for (const std::string mode : {"no-guess", "fair", "strict"}) {
        const nlohmann::json result =
            autoplay_result({"--mode", mode, "--mines", "20", "--games", "10", "--seed", "3"});
        EXPECT_EQ(result["wins"], 10) << mode;
        EXPECT_NEAR(result["ci95"][0].get<double>(), 0.7225, 1e-4);
        EXPECT_EQ(result["ci95"][1], 1);
    }
}

TEST(Autoplay, PlaysABoardFileFromTheGivenStart) {
    const ScratchFolder folder;
    const std::string board = folder.write("board.txt", "*..\n");
    EXPECT_EQ(autoplay_result({"--board", board, "--games", "1"})["wins"], 0);
    EXPECT_EQ(autoplay_result({"--board", board, "--games", "1", "--start", "3,1"})["wins"], 1);
}

TEST(Autoplay, RefusesCountsOutOfRange) {
    for (const std::string option : {"--games", "--threads", "--start"}) {
        const Finished finished = run_cli({"autoplay", option, "0"});
        EXPECT_EQ(finished.status, 2);
        EXPECT_THAT(finished.err, testing::HasSubstr(option));
    }
}

}  // namespace
}  // namespace sweeper::test
