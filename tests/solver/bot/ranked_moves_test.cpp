#include "solver/bot/ranked_moves.hpp"

#include <set>

#include "solver/bot/best_move.hpp"
#include "solver/bot/bot.hpp"
#include "solver/count/sample.hpp"
#include "solver/model.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

using solver::rank_moves;
using solver::RankedMove;

PROPERTY(RankedMoves, AreExactlyTheBestOfASmallPosition) {
    Random random(seed);
    solver::Position position = small_position(random, 9);
    while (all_layouts(position).size() > 40) position = small_position(random, 9);
    const std::vector<Layout> layouts = all_layouts(position);
    std::vector<int> wins;
    for (int cell = 0; cell < position.grid.cells(); ++cell) {
        const auto is_safe = [&](const Layout& layout) { return !layout.is_mine(cell); };
        if (position.is_covered(cell) && std::ranges::any_of(layouts, is_safe))
            wins.push_back(perfect_wins(layouts, cell));
    }
    std::ranges::sort(wins, std::greater());

    const int count = 1 + random.below(6);
    const std::vector<RankedMove> moves = rank_moves(position, count);
    ASSERT_EQ(moves.size(), std::min<std::size_t>(count, wins.size()));
    for (std::size_t rank = 0; rank < moves.size(); ++rank) {
        ASSERT_TRUE(moves[rank].exact);
        ASSERT_EQ(perfect_wins(layouts, moves[rank].cell), wins[rank]);
        ASSERT_NEAR(moves[rank].win_chance.value() * static_cast<double>(layouts.size()),
                    wins[rank], 1e-9);
    }
}

PROPERTY(RankedMoves, BeginWithTheBestMoveAndNeverRise) {
    Random random(seed);
    const Grid grid{6 + random.below(8), 6 + random.below(5), static_cast<GridKind>(seed % 3)};
    const Layout layout = random_layout(grid, grid.cells() / 5, random);
    const solver::Position position =
        partly_shown(layout, [&](Point) { return random.below(25) == 0; });
    const solver::Analysis analysis = solver::analyse(position);
    const std::vector<RankedMove> moves = rank_moves(position, 12, solver::low_effort);

    ASSERT_EQ(moves.size(), 12U);
    ASSERT_EQ(moves[0].cell, best_move(position, analysis, solver::low_effort));
    std::set<int> cells;
    double above = 1;
    for (const RankedMove& move : moves) {
        ASSERT_TRUE(cells.insert(move.cell).second);
        ASSERT_EQ(move.safety, 1 - analysis.probabilities[move.cell]);
        ASSERT_LE(move.win_chance.value(), std::min(above, move.safety));
        above = *move.win_chance;
    }
    ASSERT_GT(above, 0);
}

TEST(RankedMoves, KeepExactValuesWhereOnlyTheirLongerSearchEnds) {
    solver::Position position({13, 5}, 4);
    for (int cell = 0; cell < position.grid.cells(); ++cell) {
        if (cell % 13 >= 3) position.cells[cell] = Cell::hole;
    }
    const std::vector<RankedMove> moves = rank_moves(position, 1, {}, {}, 0);
    const std::vector<RankedMove> alone = rank_moves({{3, 5}, 4}, 1, {}, {}, 0);
    ASSERT_EQ(moves.size(), 2U);
    for (const int rank : {0, 1}) {
        EXPECT_TRUE(moves[rank].exact);
        EXPECT_EQ(moves[rank].win_chance, alone.at(rank).win_chance);
    }
}

TEST(RankedMoves, EstimateScatteredNumbersAsTheyArePlayed) {
    Random random(1);
    const solver::Position position = partly_shown(random_layout({20, 16}, 66, random),
                                                   [&](Point) { return random.below(3) == 0; });
    constexpr int games = 150;
    double wins = 0;
    for (int game = 0; game < games; ++game) {
        const Layout layout = sample_layout(position, {}, random).layout.value();
        solver::Bot bot(solver::low_effort);
        bot.start(position);
        auto covered = std::ranges::count(position.cells, Cell::covered) - layout.mines();
        while (covered > 0) {
            std::vector<int> cells = bot.prove(solver::Bot::Depth::until_a_cell_is_safe).safe;
            if (cells.empty()) cells = {bot.guess().cell};
            if (layout.is_mine(cells[0])) break;
            for (const int cell : cells) bot.see(cell, layout.shown(cell));
            covered -= std::ssize(cells);
        }
        wins += covered == 0 ? 1 : 0;
    }
    EXPECT_NEAR(rank_moves(position, 1).at(0).win_chance.value(), wins / games, 0.08);
}

TEST(RankedMoves, GiveAHugeDenseBoardNoChanceToSpeakOf) {
    EXPECT_LT(rank_moves({{200, 200}, 8000}, 1).at(0).win_chance.value(), 1e-6);
}

TEST(RankedMoves, AddAWantedCellHoweverBad) {
    solver::Position position({9, 9}, 10);
    position.cells[0] = number_cell(2);
    const std::vector<RankedMove> moves = rank_moves(position, 1, {}, {}, 1);
    ASSERT_EQ(moves.size(), 2U);
    EXPECT_EQ(moves[1].cell, 1);
    EXPECT_LT(moves[1].win_chance, moves[0].win_chance.value() / 2);
}

TEST(RankedMoves, EstimateAnUntouchedExpertBoardAsItIsPlayed) {
    const RankedMove first = rank_moves({{30, 16}, 99}, 1).at(0);
    EXPECT_FALSE(first.exact);
    EXPECT_NEAR(first.win_chance.value() / first.safety, 0.413, 0.015);
}

TEST(SmallBoards, AreSearchedFromTheFirstMove) {
    const RankedMove first = rank_moves({{4, 4}, 4}, 1).at(0);
    EXPECT_TRUE(first.exact);
    EXPECT_DOUBLE_EQ(first.win_chance.value(), 961.0 / 1820);
    EXPECT_EQ(first.cell, 1);
}

TEST(SmallBoards, StartWhereEachRuleWinsMost) {
    const Grid grid{4, 3};
    for (const FirstClick rule : {FirstClick::any, FirstClick::safe, FirstClick::opening}) {
        const Rules rules{.grid = grid, .mines = 2, .first_click = rule};
        const auto chance_from = [&](int cell) {
            std::vector<Layout> layouts = all_layouts({grid, rules.mines});
            std::erase_if(layouts, [&](const Layout& layout) {
                return rule == FirstClick::opening
                           ? !layout.is_zero(cell)
                           : rule == FirstClick::safe && layout.is_mine(cell);
            });
            return perfect_wins(layouts, cell) / static_cast<double>(layouts.size());
        };
        const double chosen = chance_from(grid.index(solver::strongest_start(Board(rules))));
        for (const int cell : {0, 1, 4, 5}) EXPECT_GE(chosen, chance_from(cell)) << name_of(rule);
    }
}

TEST(Starts, ForAnOpeningLieFurtherInAmongManyMines) {
    const auto start_on = [](const Preset& preset) {
        return solver::strongest_start(Board({.grid = preset.grid, .mines = preset.mines}));
    };
    EXPECT_EQ(start_on(presets[0]), (Point{2, 2}));
    EXPECT_EQ(start_on(presets[1]), (Point{2, 2}));
    EXPECT_EQ(start_on(presets[2]), (Point{3, 3}));
}

}  // namespace
}  // namespace sweeper::test
