#include "store/history/statistics.hpp"

#include <gtest/gtest.h>

namespace sweeper::store {
namespace {

GameSummary win_in(Millis time, bool no_flag = false, bool can_be_best = true) {
    return {.time = time, .outcome = Outcome::won, .no_flag = no_flag, .can_be_best = can_be_best};
}

HistoryIndex catalogue_of(std::vector<GameSummary> games) {
    for (std::size_t i = 0; i < games.size(); ++i) games[i].id = static_cast<GameId>(i + 1);
    return {.games = std::move(games)};
}

const HistoryIndex sample = catalogue_of({win_in(9000),
                                          win_in(7000, true),
                                          win_in(1000, false, false),
                                          {.time = 500, .outcome = Outcome::abandoned},
                                          {.origin = Origin::imported, .outcome = Outcome::won},
                                          {.rule_set = 1, .outcome = Outcome::lost},
                                          win_in(8000)});

TEST(Statistics, BestTimesKeepStylesApartAndAnAbandonedGameEndsAStreak) {
    const Statistics statistics = statistics_of(sample, {});
    EXPECT_EQ(statistics.games, 5);
    EXPECT_EQ(statistics.streak, 1);
    EXPECT_EQ(statistics.longest_streak, 3);
    EXPECT_EQ(statistics.best_flagging.value().time, 8000);
    EXPECT_EQ(statistics.best_no_flag.value().time, 7000);
    EXPECT_FLOAT_EQ(statistics.win_rates.back(), 0.8F);
}

TEST(Statistics, AGameIsComparedWithTheEarlierOnesOfItsGroup) {
    const Standing last = standing_of(sample, 7);
    EXPECT_EQ(last.faster_than, 33);
    EXPECT_EQ(last.best_before, 9000);
    EXPECT_TRUE(last.new_best);
    EXPECT_EQ(last.last_wins, (std::vector<Millis>{9000, 7000, 1000, 8000}));
    EXPECT_FALSE(standing_of(sample, 3).new_best);
    EXPECT_EQ(standing_of(sample, 1).faster_than, std::nullopt);
}

TEST(Statistics, GamesAreFilteredAndSorted) {
    const Selection wins{
        .group = Group{}, .outcome = Outcome::won, .key = SortKey::time, .descending = false};
    EXPECT_EQ(select_games(sample, wins), (std::vector{2, 1, 6, 0}));
    EXPECT_EQ(select_games(sample, {.only_no_flag = true}), std::vector{1});
}

}  // namespace
}  // namespace sweeper::store
