#include "coach/training/daily.hpp"

#include <gtest/gtest.h>

#include "dealer/no_guess/no_guess.hpp"
#include "play/round.hpp"
#include "support/drawn_boards.hpp"

namespace sweeper::coach {
namespace {

constexpr Day new_year_2027 = 20'819;

TEST(Daily, ADayTurnsAtMidnightUtc) {
    constexpr std::int64_t midnight = 1'798'761'600'000;
    EXPECT_EQ(iso_day(day_at(midnight - 1)), "2026-12-31");
    EXPECT_EQ(iso_day(day_at(midnight)), "2027-01-01");
    EXPECT_EQ(day_at(midnight), new_year_2027);
}

TEST(Daily, ADateMeansTheSameBoardForEver) {
    const play::Setup board = daily_board(new_year_2027);
    EXPECT_EQ(board.start, (Point{6, 0}));
    EXPECT_EQ(board.rules,
              (Rules{.grid = {16, 16}, .mines = 40, .lives = 3, .mode = Mode::no_guess}));
    EXPECT_EQ(test::rows_of(board.layout.value()),
              (test::Rows{
                  "...*.........*.*", "...............*", "...........*..*.", "..*........*....",
                  "............*...", "................", "*....*.**.....*.", "*.*...*.........",
                  "...*..........*.", ".**.............", ".*......*.......", ".*.*..*.....*...",
                  ".......*........", "...*..**..*...*.", "**.*......*.....", "......*.*.*....."}));
}

TEST(Daily, EveryBoardOfAYearIsNewAndNeedsNoGuess) {
    std::set<test::Rows> seen;
    for (Day day = new_year_2027; day < new_year_2027 + 365; ++day) {
        const play::Setup board = daily_board(day);
        EXPECT_TRUE(dealer::logic_finishes(board.layout.value(), board.start.value())) << day;
        EXPECT_TRUE(seen.insert(test::rows_of(*board.layout)).second);
        EXPECT_EQ(day_of(board), day);
    }
}

TEST(Daily, NeitherTheNextGameNorItsSeedCountsAsOne) {
    play::Setup board = daily_board(new_year_2027);
    EXPECT_FALSE(day_of(play::Round(board).next_setup()));
    board.source = play::Source::chosen_seed;
    EXPECT_FALSE(day_of(board));
}

TEST(Daily, AStreakLivesUntilAWholeDayIsMissed) {
    const std::set<Day> cleared{1, 2, 3, 7, 8};
    EXPECT_EQ(streak_of(cleared, 8).current, 2);
    EXPECT_EQ(streak_of(cleared, 9).current, 2);
    EXPECT_EQ(streak_of(cleared, 10).current, 0);
    EXPECT_EQ(streak_of(cleared, 10).longest, 3);
    EXPECT_EQ(streak_of({}, 10).longest, 0);
}

}  // namespace
}  // namespace sweeper::coach
