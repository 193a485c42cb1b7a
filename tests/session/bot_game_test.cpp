#include <gtest/gtest.h>

#include "session/bot_game.hpp"
#include "solver/bot/best_move.hpp"
#include "solver/count/analysis.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

using session::BotGame;

TEST(BotGame, WinsMostIntermediateGames) {
    const Rules rules{.grid = presets[1].grid,
                      .mines = presets[1].mines,
                      .lives = 1,
                      .first_click = FirstClick::safe};
    solver::Bot bot;
    int wins = 0;
    for (Seed seed = 0; seed < 300; ++seed)
        wins += BotGame(bot, {rules, seed}, {}).play_out() ? 1 : 0;
    EXPECT_GT(wins, 300 * 0.72);
}

// Each move is checked against the solver asked from nothing.
PROPERTY(BotGame, MakesOnlyProvenMovesUntilItHasToGuessTheBestMove) {
    Random random(seed);
    const Rules rules{.grid = {5 + random.below(4), 5 + random.below(4)},
                      .mines = 4 + random.below(8),
                      .lives = 1 + random.below(3),
                      .mode = std::array{Mode::classic, Mode::fair, Mode::strict}[random.below(3)],
                      .first_click = static_cast<FirstClick>(random.below(3))};
    const auto audience = static_cast<BotGame::Audience>(random.below(2));
    solver::Bot bot;
    BotGame game(bot, {rules, seed}, {}, audience);

    std::optional<solver::Position> before;
    game.play_out([&](const BotGame::Turn& turn) {
        const Move move = turn.event_result.move.value();
        ASSERT_TRUE(turn.event_result.result.accepted());
        if (before) {
            const solver::Analysis analysis = solver::analyse(*before);
            const int cell = rules.grid.index(move.at);
            const double proven = move.action == Action::mark ? 1 : 0;
            EXPECT_NEAR(analysis.probabilities[cell], turn.risk.value_or(proven), 1e-12);
            EXPECT_TRUE(!turn.risk ||
                        (analysis.safe.empty() && solver::best_move(*before) == cell));
        }
        before.emplace(game.board());
    });
    EXPECT_TRUE(game.board().is_over());
}

TEST(BotGame, SaysWhenNoBoardIsFound) {
    solver::Bot bot;
    BotGame game(bot, {{.grid = {3, 3}, .mines = 8, .mode = Mode::no_guess}}, {});
    EXPECT_THROW(game.play_out(), Error);
}

}  // namespace
}  // namespace sweeper::test
