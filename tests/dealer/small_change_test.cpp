#include "dealer/small_change.hpp"

#include <gtest/gtest.h>

#include "dealer/brute_force.hpp"
#include "dealer/ruling.hpp"
#include "engine/scatter.hpp"
#include "solver/count/analysis.hpp"
#include "solver/count/sample.hpp"
#include "support/drawn_boards.hpp"

namespace sweeper::test {
namespace {

TEST(SmallChanges, LeaveEveryFittingLayoutEquallyLikely) {
    Game game = game_on({".*...", "...*.", "*....", "..*.*"});
    for (const Point at : {Point{0, 0}, Point{4, 0}, Point{1, 3}}) game.apply({Action::open, at});
    constexpr int clicked = 6;
    std::array<std::vector<CellSet>, 2> by_outcome;
    for (const CellSet mines : fitting_layouts(game.board()))
        by_outcome[mines >> clicked & 1].push_back(mines);

    Random random(1);
    const auto draw = [&](const std::vector<CellSet>& from) {
        return layout_with(game.board().grid(), from[random.below(static_cast<int>(from.size()))]);
    };
    EvennessTest evenness;
    for (const int mine : {0, 1}) {
        std::map<CellSet, int> results;
        for (std::size_t trial = 0; trial < 30 * by_outcome[mine].size(); ++trial) {
            game.lay(draw(by_outcome[1 - mine]));
            ++results[mines_of(
                dealer::with_small_change(game, draw(by_outcome[mine]), clicked, random))];
        }
        evenness.add(by_outcome[mine], results);
    }
    EXPECT_GT(evenness.degrees_of_freedom(), 100);
    EXPECT_LT(evenness.deviations(), 4);
}

// Here there are too many differences to take whole.
TEST(SmallChanges, LeaveTheSolversOddsTrueOnALargeBoard) {
    const Rules rules{.grid = {50, 50}, .mines = 500, .first_click = FirstClick::safe};
    Random random(2);
    Game game(rules);
    game.lay(scatter(rules, {0, 0}, random));
    const int clicked = rules.grid.index({1, 1});
    for (int index = 0; index < 400; index += 2) {
        const bool numbered =
            !game.layout().value().is_mine(index) && !game.layout().value().is_zero(index);
        if (numbered && index % 50 < 8 && index / 50 % 2 == 0)
            game.apply({Action::open, rules.grid.point(index)});
    }
    const solver::Position position(game.board());
    const std::vector<double> odds = solver::analyse(position).probabilities;
    ASSERT_GT(odds[clicked], 0);
    ASSERT_LT(odds[clicked], 1);

    // A layout of either outcome is turned into one of the other, as often as that one is due.
    constexpr int trials = 1500;
    std::vector<int> mines(odds.size());
    for (int trial = 0; trial < trials; ++trial) {
        const auto sample = [&](bool mine) {
            const solver::ForcedCell forced{clicked, mine};
            return solver::sample_layout(position, {&forced, 1}, random).layout.value();
        };
        const bool mine = trial < odds[clicked] * trials;
        game.lay(sample(!mine));
        const Layout changed = dealer::with_small_change(game, sample(mine), clicked, random);
        for (std::size_t cell = 0; cell < mines.size(); ++cell)
            mines[cell] += changed.is_mine(static_cast<int>(cell)) ? 1 : 0;
    }
    for (std::size_t cell = 0; cell < odds.size(); ++cell) {
        EXPECT_NEAR(static_cast<double>(mines[cell]) / trials, odds[cell], 0.06) << cell;
    }
}

TEST(SmallChanges, KeepAGuessOnALargeBoardToAFewCells) {
    Game game({.grid = {150, 150}, .mines = 4500, .lives = 99, .mode = Mode::strict});
    Random random(3);
    Progress progress;
    int redrawn = 0;
    for (int guess = 0; guess < 40; ++guess) {
        const Move move{Action::open, {random.below(30), random.below(30)}};
        const std::optional<Layout> before = game.layout();
        const dealer::Ruling ruling = dealer::rule(game, move, 1, progress);
        if (ruling.layout) game.lay(*ruling.layout);  // throws if it disagrees with an open cell
        const MoveResult result = game.apply(move);
        if (!before || !ruling.layout) continue;

        ++redrawn;
        EXPECT_EQ(result.exploded.size(), ruling.kind == dealer::RulingKind::punished ? 1U : 0U);
        int moved = 0;
        for (int cell = 0; cell < before->grid().cells(); ++cell)
            moved += before->is_mine(cell) != ruling.layout->is_mine(cell) ? 1 : 0;
        EXPECT_LT(moved, 100);
    }
    EXPECT_GT(redrawn, 15);
}

}  // namespace
}  // namespace sweeper::test
