#include "coach/training/daily.hpp"

#include "session/progress/travelling.hpp"

namespace sweeper::test {
namespace {

constexpr Day monday = 20'822;

class DailyPlay : public testing::Test {
protected:
    void play(Day day = monday) {
        player.daily.play(day, player.time);
        player.settle();
    }

    std::string line(Day day = monday) {
        return session::line_to_share(player.learning.loaded(), day, language::Strings());
    }

    ScratchFolder data;
    Traveller player{data};
};

TEST_F(DailyPlay, ABoardThatWasPutDownGoesOnAndStillSetsItsTime) {
    play();
    EXPECT_EQ(player.sitting.round().setup(), coach::daily_board(monday));
    player.make_a_proven_move();
    const std::vector<Cell> left = player.sitting.board().cells;
    play();
    player.sitting.new_game(player.time);
    play();
    EXPECT_EQ(player.sitting.board().cells, left);

    player.clear();
    const Millis time = player.sitting.round().time_played();
    EXPECT_EQ(session::best_on_weekday(player.feats(), 0), time);
    const std::vector<store::GroupSummary> groups = groups_of(store::History(data.path()).index());
    ASSERT_EQ(groups.size(), 1U);
    EXPECT_EQ(groups[0].group.origin, store::Origin::daily);
    EXPECT_EQ(groups[0].best, time);
}

TEST_F(DailyPlay, ASecondAttemptClearsTheDayAndSetsNoTime) {
    play();
    player.make_a_proven_move();
    while (!player.sitting.board().is_over()) player.hit_a_mine();
    play(monday - 1000);
    play();
    EXPECT_TRUE(player.sitting.round().setup().retry);

    player.clear();
    EXPECT_TRUE(player.learning.learnt().dailies.contains(monday));
    EXPECT_EQ(session::best_on_weekday(player.feats(), 0), std::nullopt);
    EXPECT_TRUE(line().ends_with("attempt 2"));
}

TEST_F(DailyPlay, TheFirstClearStandsAndItsLineTellsOnlyOfThePlayer) {
    player.learning.add({.daily = monday - 1});
    play();
    player.make_a_proven_move();
    player.hit_a_mine();
    player.clear();
    const std::string first = "Minesweeper daily 2027-01-04 · Monday: easy, on squares · " +
                              clock_tenths(player.sitting.round().time_played()) +
                              " · ♥♥♡ · no hints · 2 days in a row";
    EXPECT_EQ(line(), first);

    play();
    player.clear();
    EXPECT_EQ(line(), first);
}

TEST_F(DailyPlay, AnEarlierReleasesDaysCarryTheStreakAndLeavePractice) {
    constexpr Day last = coach::first_graded_day - 1;
    data.write("learning.json", R"({"version": 1, "dailies": [20816, 20817]})");
    play(last);
    EXPECT_TRUE(player.sitting.round().setup().retry);
    play(last + 1);
    player.clear();
    EXPECT_EQ(coach::streak_of(player.learning.learnt().dailies, last + 1).current, 3);

    const store::GameSummary stored{.origin = store::Origin::practice,
                                    .outcome = store::Outcome::won,
                                    .no_best_time = store::NoBestTime::daily};
    EXPECT_EQ(stored.group().origin, store::Origin::daily);
    EXPECT_TRUE(stored.can_be_best());
}

}  // namespace
}  // namespace sweeper::test
