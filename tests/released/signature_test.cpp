#include <gtest/gtest.h>

#include "base/digest.hpp"
#include "session/bot_game.hpp"
#include "solver/bot/best_move.hpp"

namespace sweeper::test {
namespace {

struct Series {
    int preset;
    Mode mode;
    FirstClick first_click;
    int games;
};

constexpr std::array<Series, 8> all_series{{
    {0, Mode::classic, FirstClick::safe, 1300},
    {0, Mode::classic, FirstClick::any, 300},
    {1, Mode::classic, FirstClick::safe, 800},
    {1, Mode::no_guess, FirstClick::opening, 50},
    {1, Mode::fair, FirstClick::safe, 100},
    {2, Mode::classic, FirstClick::safe, 250},
    {2, Mode::classic, FirstClick::opening, 170},
    {2, Mode::strict, FirstClick::safe, 30},
}};

// A refactor keeps this number. A change of strength sets a new one, and says so in its commit.
TEST(SolverSignature, IsThatOfEveryGuessAndOutcomeIn3000Games) {
    Digest digest;
    solver::Bot bot;
    Seed seed = 1;
    for (const Series& series : all_series) {
        const Rules rules{.grid = presets[series.preset].grid,
                          .mines = presets[series.preset].mines,
                          .lives = 1,
                          .mode = series.mode,
                          .first_click = series.first_click};
        const auto add_guess = [&](const session::BotGame::Turn& turn) {
            if (turn.risk) digest.add(rules.grid.index(turn.event_result.move.value().at));
        };
        for (int count = 0; count < series.games; ++count) {
            seed = next_seed(seed);
            session::BotGame game(bot, {rules, seed}, solver::strongest_start(Board(rules)));
            digest.add(game.play_out(add_guess) ? -1 : -2);
        }
    }
    EXPECT_EQ(digest.value(), 0x2dd02cd53b949a34U);
}

}  // namespace
}  // namespace sweeper::test
