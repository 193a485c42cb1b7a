#include "dealer/guesses.hpp"

#include <gtest/gtest.h>

#include <set>

#include "dealer/brute_force.hpp"
#include "dealer/local_search.hpp"
#include "dealer/version.hpp"
#include "support/drawn_boards.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

using dealer::Ruling;
using dealer::RulingKind;

constexpr solver::Budget no_budget{.work = 0, .memory = 0};

Ruling play(Game& game, Move move, Seed seed = 1) {
    Progress progress;
    Ruling ruling = dealer::rule(game, move, seed, progress);
    if (ruling.layout) game.lay(*ruling.layout);  // throws if it disagrees with an open cell
    game.apply(move);
    return ruling;
}

Ruling click(Game& game, Point at, Seed seed = 1) {
    return play(game, {Action::open, at}, seed);
}

// `*` is a mine, `o` an open cell, `F` a flagged mine, `f` a wrong flag, `X` an exploded mine.
Game position(const Rows& rows, Mode mode) {
    Rows mines = rows;
    for (std::string& row : mines) {
        std::replace_if(
            row.begin(), row.end(), [](char cell) { return cell == 'F' || cell == 'X'; }, '*');
    }
    Game game = game_on(mines, {.mode = mode});
    const Grid grid = game.board().grid();
    for (int index = 0; index < grid.cells(); ++index) {
        const Point at = grid.point(index);
        const char cell = rows[at.y][at.x];
        if (cell == 'F' || cell == 'f') game.apply({Action::mark, at});
        if (cell == 'o' || cell == 'X') game.apply({Action::open, at});
    }
    return game;
}

TEST(Fair, SparesAForcedGuess) {
    for (const Mode mode : {Mode::fair, Mode::strict}) {
        Game game = position({"ooo*", "ooo."}, mode);
        EXPECT_EQ(click(game, {3, 0}).kind, RulingKind::spared);
        EXPECT_EQ(game.board().state, State::won);
    }
}

TEST(Fair, SaysNothingOfAForcedGuessThatWasSafeAnyway) {
    for (const Mode mode : {Mode::fair, Mode::strict}) {
        Game game = position({"ooo*", "ooo."}, mode);
        const Ruling ruling = click(game, {3, 1});
        EXPECT_EQ(ruling.kind, RulingKind::none);
        EXPECT_FALSE(ruling.layout);
    }
}

TEST(Fair, LeavesANeedlessGuessToChance) {
    Game game = position({"ooo*.", "ooo.."}, Mode::fair);  // the total clears the last column
    const Ruling ruling = click(game, {3, 0});
    EXPECT_EQ(ruling.kind, RulingKind::none);
    EXPECT_EQ(game.board().exploded, 1);
}

TEST(Fair, DoesNotSpareAProvableMine) {
    Game game = position({"oo*.*"}, Mode::fair);
    EXPECT_EQ(click(game, {2, 0}).kind, RulingKind::none);
    EXPECT_EQ(game.board().exploded, 1);
}

TEST(Fair, LeavesExplodedMinesWhereTheyAre) {
    Game game = position({"ooX.*"}, Mode::fair);
    EXPECT_EQ(click(game, {4, 0}).kind, RulingKind::spared);
    EXPECT_EQ(rows_of(game.layout().value()), Rows{"..**."});
}

TEST(Fair, SparesAnyFirstClick) {
    int spared = 0;
    for (Seed seed = 0; seed < 50; ++seed) {
        Game game({.grid = {3, 3}, .mines = 7, .mode = Mode::fair, .first_click = FirstClick::any});
        spared += click(game, {0, 0}, seed).kind == RulingKind::spared ? 1 : 0;
        EXPECT_EQ(game.board().exploded, 0);
    }
    EXPECT_GT(spared, 25);
}

TEST(Fair, KeepsTheMinesOfARetryUnlessTheFirstClickHitsOne) {
    Game same = position({"*...", "...*"}, Mode::strict);
    Game hit = same;
    EXPECT_FALSE(click(same, {1, 0}).layout);
    EXPECT_EQ(click(hit, {0, 0}).kind, RulingKind::spared);
    EXPECT_EQ(hit.board().exploded, 0);
}

TEST(Fair, SparesAChordOnAGuessedFlag) {
    Game game = position({"ooo*", "ooof"}, Mode::fair);
    EXPECT_EQ(play(game, {Action::chord, {2, 0}}).kind, RulingKind::spared);
    EXPECT_EQ(game.board().state, State::won);
}

TEST(Strict, PunishesANeedlessGuessAndShowsTheNearestSafeCell) {
    for (const int row : {0, 1}) {
        Game game = position({"ooo*..", "ooo..."}, Mode::strict);
        const Ruling ruling = click(game, {3, row});
        EXPECT_EQ(ruling.kind, RulingKind::punished);
        EXPECT_EQ(ruling.missed_safe, (Point{4, row}));
        EXPECT_EQ(ruling.layout.has_value(), row == 1);
        EXPECT_EQ(game.board().lives, 2);
    }
}

TEST(Strict, CountsAFlaggedCellAsProvablySafe) {
    Game game = position({"ooo*f", "ooo.f"}, Mode::strict);
    EXPECT_EQ(click(game, {3, 1}).kind, RulingKind::punished);
}

TEST(Strict, AllowsACellThatOnlyTheTotalProves) {
    Game game = position({"ooo*.", "ooo.."}, Mode::strict);
    EXPECT_EQ(click(game, {4, 1}).kind, RulingKind::none);
    EXPECT_EQ(game.board().exploded, 0);
}

TEST(Strict, ACancelledRulingMovesNothing) {
    const Game game = position({"ooo*.", "ooo.."}, Mode::strict);
    Progress progress;
    progress.cancelled = true;
    const Ruling ruling = dealer::rule(game, {Action::open, {3, 1}}, 1, progress);
    EXPECT_EQ(ruling.kind, RulingKind::cancelled);
    EXPECT_FALSE(ruling.layout);
}

TEST(OutOfBudget, NobodyIsPunished) {
    const Game game = position({"ooo*.", "ooo.."}, Mode::strict);
    const Ruling ruling = dealer::judge_guesses(game, {Action::open, {3, 1}}, 1, no_budget);
    EXPECT_EQ(ruling.kind, RulingKind::none);
    EXPECT_FALSE(ruling.layout);
}

TEST(OutOfBudget, ALocalMoveSparesThePlayer) {
    const Game game = position({"ooo*.*", "ooo..."}, Mode::fair);
    const Ruling ruling = dealer::judge_guesses(game, {Action::open, {3, 0}}, 1, no_budget);
    EXPECT_EQ(ruling.kind, RulingKind::spared);
    EXPECT_EQ(rows_of(ruling.layout.value()), (Rows{".....*", "...*.."}));
}

// Only the total makes the middle cell a mine, and no cell is left to take another.
TEST(OutOfBudget, TheMinesStayWhenNoLocalMoveIsFound) {
    const Game game = position({".o*o."}, Mode::fair);
    const Ruling ruling = dealer::judge_guesses(game, {Action::open, {2, 0}}, 1, no_budget);
    EXPECT_EQ(ruling.kind, RulingKind::undecided);
    EXPECT_FALSE(ruling.layout);
    EXPECT_TRUE(ruling.allows_move());
}

Game small_game(Mode mode, Random& random) {
    const Grid grid{3 + random.below(2), 3 + random.below(2)};
    return Game({.grid = grid,
                 .mines = 2 + random.below(5),
                 .lives = 1 + random.below(4),
                 .mode = mode,
                 .first_click = random.below(2) == 0 ? FirstClick::safe : FirstClick::any});
}

Point any_cell(const Game& game, Random& random) {
    return game.board().grid().point(random.below(game.board().grid().cells()));
}

// Checks the outcome at one cell against the promise, and says whether it was a needless guess.
bool check_outcome(const Board& before, int index, bool was_mine, bool is_mine) {
    const CellSet cell = 1U << index;
    const CellSet safe = provably_safe(before);
    if ((provable_mines(before) & cell) != 0) {
        EXPECT_TRUE(is_mine);
        return false;
    }
    if (safe == 0 || (safe & cell) != 0) {
        EXPECT_FALSE(is_mine);
        return false;
    }
    EXPECT_EQ(is_mine, (before.rules.mode == Mode::strict || was_mine));
    return true;
}

PROPERTY(Guesses, ClicksTurnOutAsBruteForceSays) {
    Random random(seed);
    const bool strict = random.below(2) == 0;
    Game game = small_game(strict ? Mode::strict : Mode::fair, random);
    click(game, any_cell(game, random), seed);
    ASSERT_EQ(game.board().exploded, 0);
    while (!game.board().is_over()) {
        const Move move{random.below(4) == 0 ? Action::mark : Action::open, any_cell(game, random)};
        const Game before = game;
        const Ruling ruling = play(game, move, seed);
        if (!dealer::needs_ruling(before, move)) continue;

        const Grid grid = game.board().grid();
        const int index = grid.index(move.at);
        const bool was_mine = before.layout().value().is_mine(index);
        const bool is_mine = game.layout().value().is_mine(index);
        const bool punished = check_outcome(before.board(), index, was_mine, is_mine) && strict;
        ASSERT_EQ(ruling.layout.has_value(), (was_mine != is_mine));
        ASSERT_EQ((ruling.kind == RulingKind::spared), (was_mine && !is_mine));
        ASSERT_EQ((ruling.kind == RulingKind::punished), punished);
        ASSERT_EQ(ruling.missed_safe.has_value(), punished);
        if (ruling.missed_safe) {
            ASSERT_TRUE((provably_safe(before.board()) >> grid.index(*ruling.missed_safe) & 1) !=
                        0U);
        }
    }
}

// Opens the chord's cells by single clicks: any that is provably safe, else in reading order.
void chord_by_clicks(Game& game, Move chord, Seed seed) {
    const Grid grid = game.board().grid();
    std::vector<int> cells = game.targets(chord);
    while (!cells.empty() && !game.board().is_over()) {
        const CellSet safe = provably_safe(game.board());
        const auto proved = std::find_if(cells.begin(), cells.end(),
                                         [&](int index) { return (safe >> index & 1) != 0; });
        click(game, grid.point(proved != cells.end() ? *proved : cells.front()), seed);
        std::erase_if(cells, [&](int index) { return !can_open(game.board().cells[index]); });
    }
}

PROPERTY(Guesses, AChordIsJudgedCellByCellWithProvableOnesFirst) {
    Random random(seed);
    const bool strict = random.below(2) == 0;
    Game game = small_game(strict ? Mode::strict : Mode::fair, random);
    click(game, any_cell(game, random), seed);
    for (int turn = 0; turn < 400 && !game.board().is_over(); ++turn) {
        play(game, {turn % 16 == 0 ? Action::open : Action::mark, any_cell(game, random)}, seed);
        const Move chord{Action::chord, any_cell(game, random)};
        if (game.check(chord) != Refusal::none) continue;
        Game by_clicks = game;
        chord_by_clicks(by_clicks, chord, seed);
        play(game, chord, seed);
        ASSERT_EQ(rows_of(game.layout().value()), rows_of(by_clicks.layout().value()));
        ASSERT_EQ(game.board().lives, by_clicks.board().lives);
    }
}

PROPERTY(Guesses, LocalProofsAndMovesAreSound) {
    Random random(seed);
    Game game = small_game(Mode::classic, random);
    for (int turn = 0; turn < 4; ++turn) click(game, any_cell(game, random), seed);
    if (game.board().is_over()) return;
    const CellSet safe = provably_safe(game.board());
    const std::vector<CellSet> fitting = fitting_layouts(game.board());
    for (int index = 0; index < game.board().grid().cells(); ++index) {
        if (!can_open(game.board().cells[index])) continue;
        if (dealer::is_locally_safe(game, index)) {
            ASSERT_TRUE((safe >> index & 1) != 0U);
        }
        if (!game.layout().value().is_mine(index)) continue;
        if (const std::optional<Layout> moved = dealer::move_mine_locally(game, index, random)) {
            ASSERT_FALSE(moved->is_mine(index));
            ASSERT_EQ(std::count(fitting.begin(), fitting.end(), mines_of(*moved)), 1);
        }
    }
}

TEST(Guesses, NumbersAloneProveAClickWithoutTheSolver) {
    const Game game = position({"*.*", "ooo"}, Mode::strict);
    EXPECT_TRUE(dealer::is_locally_safe(game, 1));
    EXPECT_FALSE(dealer::is_locally_safe(position({"ooo*", "ooo."}, Mode::strict), 7));
}

// Games that look the same to the player, kinds included, must hide each fitting layout equally
// often.
TEST(Guesses, MovedMinesLeaveEveryFittingLayoutEquallyLikely) {
    using Seen = std::pair<Rows, std::vector<RulingKind>>;
    for (const Mode mode : {Mode::fair, Mode::strict}) {
        const Rules rules{.grid = {4, 3}, .mines = 4, .mode = mode, .first_click = FirstClick::any};
        std::map<Seen, std::map<CellSet, int>> drawn;
        std::map<Seen, Board> boards;
        std::set<RulingKind> kinds;
        for (Seed seed = 0; seed < 20'000; ++seed) {
            Game game(rules);
            std::vector<RulingKind> told;
            for (const Point at : {Point{0, 0}, Point{2, 0}, Point{1, 2}}) {
                told.push_back(click(game, at, seed).kind);
            }
            if (game.board().is_over()) continue;
            kinds.insert(told.begin(), told.end());
            const Seen seen{rows_of(game.board()), told};
            ++drawn[seen][mines_of(game.layout().value())];
            boards.emplace(seen, game.board());
        }

        EvennessTest test;
        for (const auto& [seen, board] : boards) test.add(fitting_layouts(board), drawn[seen]);
        EXPECT_TRUE(kinds.contains(RulingKind::spared));
        EXPECT_EQ(kinds.contains(RulingKind::punished), mode == Mode::strict);
        EXPECT_GT(test.degrees_of_freedom(), 200);
        EXPECT_LT(test.deviations(), 4);
    }
}

// If these change, so does the meaning of every shared seed: raise the version with them.
TEST(Guesses, TheSameMovesGiveTheSameGameEverywhere) {
    const auto last_mines = [](Mode mode) {
        Game game({.grid = {30, 16},
                   .mines = 170,
                   .lives = 99,
                   .mode = mode,
                   .first_click = FirstClick::any});
        Random random(5);
        int moves_of_mines = 0;
        for (int turn = 0; turn < 60; ++turn) {
            moves_of_mines += click(game, any_cell(game, random), 2024).layout ? 1 : 0;
        }
        EXPECT_GT(moves_of_mines, 3);
        return fingerprint(game.layout().value());
    };
    EXPECT_EQ(dealer::version, 1);
    EXPECT_EQ(last_mines(Mode::fair), 14697953494915644939ULL);
    EXPECT_EQ(last_mines(Mode::strict), 9155325015756545455ULL);
}

}  // namespace
}  // namespace sweeper::test
