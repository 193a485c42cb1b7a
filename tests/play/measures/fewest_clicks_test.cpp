#include "play/measures/fewest_clicks.hpp"

#include <set>

#include "engine/game.hpp"
#include "engine/scatter.hpp"
#include "play/measures/zini.hpp"
#include "support/any_grid.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

// Tries every order of every click but a flag on a safe cell, or a click on a mine.
int fewest_by_brute_force(const Layout& layout) {
    std::vector<Game> reached{Game(rules_for(layout))};
    reached[0].lay(layout);
    std::set<std::vector<Cell>> seen;
    for (int clicks = 1;; ++clicks) {
        for (const Game& before : std::exchange(reached, {})) {
            for (int cell = 0; cell < layout.grid().cells(); ++cell) {
                const Action action = layout.is_mine(cell)                    ? Action::mark
                                      : is_number(before.board().cells[cell]) ? Action::chord
                                                                              : Action::open;
                Game game = before;
                game.apply({action, layout.grid().point(cell)});
                if (game.board().state == State::won) return clicks;
                if (seen.insert(game.board().cells).second) reached.push_back(std::move(game));
            }
        }
    }
}

TEST(FewestClicks, IsTheTrueLeastOnSmallBoards) {
    Random random(1);
    int below_zini = 0;
    for (int board = 0; board < 30; ++board) {
        const Rules rules{.grid = {4, 3}, .mines = 1 + board % 3, .first_click = FirstClick::any};
        const Layout layout = scatter(rules, {}, random);
        const int least = fewest_by_brute_force(layout);
        EXPECT_EQ(std::ssize(play::fewest_clicks(layout).value()), least);
        below_zini += least < play::zini(layout) ? 1 : 0;
    }
    EXPECT_GT(below_zini, 0);
}

TEST(FewestClicks, WinsOnAnyGridWithNoWastedClickAndNoMoreThanZini) {
    Random random(2);
    for (int board = 0; board < 25; ++board) {
        const Layout layout = layout_on_any_grid(random, {11, 9}, 5 + board);
        const std::vector<Move> moves = play::fewest_clicks(layout).value();
        Game game(rules_for(layout));
        game.lay(layout);
        for (const Move move : moves) ASSERT_TRUE(game.apply(move).accepted());
        EXPECT_EQ(game.board().state, State::won);
        EXPECT_EQ(game.board().exploded, 0);
        EXPECT_LE(std::ssize(moves), play::zini(layout));
    }
}

TEST(FewestClicks, SavesOverThreePerCentOfZiniOnExpert) {
    Random random(3);
    double zini = 0;
    double fewest = 0;
    for (int board = 0; board < 6; ++board) {
        const Layout layout = scatter({.grid = {30, 16}, .mines = 99}, {}, random);
        zini += play::zini(layout).value();
        fewest += static_cast<double>(play::fewest_clicks(layout).value().size());
    }
    EXPECT_LT(fewest, 0.97 * zini);
    EXPECT_FALSE(play::fewest_clicks(Layout({257, 256})));
}

}  // namespace
}  // namespace sweeper::test
