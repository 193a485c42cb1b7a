#include "dealer/ruling.hpp"

#include <gtest/gtest.h>

#include "dealer/brute_force.hpp"
#include "engine/scatter.hpp"
#include "support/drawn_boards.hpp"

namespace sweeper::test {
namespace {

using dealer::RulingKind;

dealer::Ruling first_ruling(const Rules& rules, Point first, Seed seed) {
    Progress progress;
    return dealer::rule(Game(rules), {Action::open, first}, seed, progress);
}

TEST(Classic, DealsWhatTheSeedScatters) {
    const Rules rules{.grid = {30, 16}, .mines = 99};
    Random random(2024);
    const dealer::Ruling ruling = first_ruling(rules, {3, 3}, 2024);
    EXPECT_EQ(ruling.layout, scatter(rules, {3, 3}, random));
    EXPECT_EQ(ruling.kind, RulingKind::none);
    EXPECT_EQ(fingerprint(ruling.layout.value()), 11079316974538572766ULL);
}

TEST(Classic, SaysWhenThereIsNoRoomForAnOpening) {
    const dealer::Ruling ruling = first_ruling({.grid = {3, 3}, .mines = 8}, {1, 1}, 1);
    EXPECT_EQ(ruling.kind, RulingKind::no_room_for_opening);
    EXPECT_FALSE(ruling.layout.value().is_mine(4));
    EXPECT_TRUE(ruling.allows_move());
}

TEST(Classic, LetsAnyFirstClickHitAMine) {
    const Rules rules{.grid = {3, 3}, .mines = 8, .first_click = FirstClick::any};
    int hits = 0;
    for (Seed seed = 0; seed < 90; ++seed) {
        hits += first_ruling(rules, {0, 0}, seed).layout.value().is_mine(0) ? 1 : 0;
    }
    EXPECT_NEAR(hits, 80, 9);
}

TEST(Ruling, IsNeededAfterTheDealOnlyWhereMinesCanMove) {
    for (const Mode mode : {Mode::classic, Mode::no_guess, Mode::fair, Mode::strict}) {
        const Move open{Action::open, {0, 0}};
        EXPECT_TRUE(dealer::needs_ruling(Game({.mode = mode}), open));
        for (const Rows& rows : {Rows{"*...", "...."}, Rows{"...*", "...."}}) {
            EXPECT_EQ(dealer::needs_ruling(game_on(rows, {.mode = mode}), open),
                      mode == Mode::fair || mode == Mode::strict);
        }
    }
}

TEST(Ruling, IsEmptyForMarksAndRefusedMoves) {
    const Game game({.mode = Mode::strict});
    Progress progress;
    for (const Move move :
         {Move{Action::mark, {0, 0}}, Move{Action::open, {9, 0}}, Move{Action::chord, {0, 0}}}) {
        EXPECT_FALSE(dealer::needs_ruling(game, move));
        EXPECT_FALSE(dealer::rule(game, move, 1, progress).layout);
    }
}

}  // namespace
}  // namespace sweeper::test
