#include "coach/training/daily.hpp"

#include <gtest/gtest.h>

#include "base/digest.hpp"
#include "dealer/logic/grade.hpp"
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

TEST(Daily, DaysHaveTheirWeekdaysAndMonths) {
    EXPECT_EQ(weekday_of(new_year_2027), 4);
    EXPECT_EQ(weekday_of(-4), 6);
    EXPECT_EQ(iso_day(start_of_month(new_year_2027 - 1)), "2026-12-01");
    EXPECT_EQ(iso_day(start_of_month(new_year_2027 + 30, 1)), "2027-02-01");
    EXPECT_EQ(iso_day(start_of_month(new_year_2027, -13)), "2025-12-01");
}

TEST(Daily, ADayBeforeTheGradesKeepsItsBoard) {
    const play::Setup board = daily_board(20'815);
    EXPECT_EQ(iso_day(first_graded_day), "2026-12-31");
    EXPECT_EQ(daily_rules(first_graded_day - 1), board.rules);
    EXPECT_EQ(board.start, (Point{7, 3}));
    EXPECT_EQ(board.rules,
              (Rules{.grid = {16, 16}, .mines = 40, .lives = 3, .mode = Mode::no_guess}));
    EXPECT_EQ(test::rows_of(board.layout.value()),
              (test::Rows{
                  "....*........*.*", "*..**...........", "*........*......", "................",
                  "..*.............", "................", "*......*......*.", ".........**.....",
                  "........***....*", ".*....*......*.*", ".....*.*.*....*.", "..*.*...........",
                  "*......*.......*", "..........*....*", "...........*..**", ".*...*..*...*..."}));
}

TEST(Daily, ADateMeansTheSameBoardForEver) {
    Digest week;
    for (Day day = new_year_2027; day < new_year_2027 + 7; ++day) {
        const play::Setup board = daily_board(day);
        week.add(board.rules.grid.index(board.start.value()));
        for (int cell = 0; cell < board.rules.grid.cells(); ++cell)
            week.add(board.layout.value().is_mine(cell) ? 1 : 0);
    }
    EXPECT_EQ(week.value(), 6'756'700'201'374'989'416U);
}

TEST(Daily, AWeekRisesFromEasyToEvilAcrossTheGridsAndNeedsNoGuess) {
    using enum Difficulty;
    constexpr std::array grades{easy, easy, medium, medium, hard, hard, evil};
    std::set<test::Rows> seen;
    std::set<GridKind> grids;
    for (Day day = first_graded_day; day < first_graded_day + 21; ++day) {
        const play::Setup board = daily_board(day);
        Progress unwatched;
        dealer::WorkMeter meter(board.rules.grid, unwatched);
        EXPECT_EQ(dealer::grade_of(board.layout.value(), board.start.value(), meter),
                  grades[weekday_of(day)])
            << iso_day(day);
        EXPECT_TRUE(seen.insert(test::rows_of(*board.layout)).second);
        EXPECT_EQ(day_of(board), day);
        grids.insert(board.rules.grid.kind);
    }
    EXPECT_EQ(grids.size(), grid_names.size());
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
