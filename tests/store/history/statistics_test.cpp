#include <gtest/gtest.h>

#include <algorithm>

#include "store/history/standing.hpp"
#include "support/property.hpp"

namespace sweeper::store {
namespace {

GameSummary win_in(Millis time, int bbbv = 20, std::optional<NoBestTime> reason = {},
                   bool no_flag = false) {
    return {.time = time,
            .bbbv = bbbv,
            .bbbv_solved = bbbv,
            .clicks = 30,
            .outcome = Outcome::won,
            .no_flag = no_flag,
            .no_best_time = reason};
}

HistoryIndex catalogue_of(std::vector<GameSummary> games) {
    for (std::size_t i = 0; i < games.size(); ++i) games[i].id = static_cast<GameId>(i + 1);
    return {.rule_sets = {{0, {}}}, .players = {"", "Zoe", "Ann"}, .games = std::move(games)};
}

Statistics own_statistics(const HistoryIndex& index) {
    return statistics_of(index, games_of(index, {}));
}

GameSummary imported(GameSummary game, int player) {
    game.origin = Origin::imported;
    game.player = player;
    return game;
}

const HistoryIndex sample = catalogue_of({win_in(9000),
                                          win_in(7000, 20, {}, true),
                                          win_in(1000, 20, NoBestTime::paused),
                                          {.time = 500, .outcome = Outcome::abandoned},
                                          imported(win_in(100), 1),
                                          {.rule_set = 1, .outcome = Outcome::lost},
                                          win_in(8000)});

TEST(Statistics, BestTimesKeepStylesApartAndAnAbandonedGameEndsAStreak) {
    const Statistics statistics = own_statistics(sample);
    EXPECT_EQ(statistics.games, 5);
    EXPECT_EQ(statistics.streak, 1);
    EXPECT_EQ(statistics.longest_streak, 3);
    EXPECT_EQ(top_games(sample, statistics.contenders, Figure::time, 10, false),
              (std::vector{6, 0}));
    EXPECT_EQ(top_games(sample, statistics.contenders, Figure::time, 10, true), std::vector{1});
    EXPECT_FLOAT_EQ(statistics.win_rates.back(), 0.8F);
}

TEST(Statistics, AWinWithHelpIsNoPlainWin) {
    const HistoryIndex index = catalogue_of({win_in(9000), win_in(1000, 20, NoBestTime::hint)});
    const Statistics statistics = own_statistics(index);
    EXPECT_EQ(statistics.wins, std::vector{0});
    EXPECT_EQ(statistics.helped_wins, 1);
    EXPECT_EQ(statistics.streak, 0);
    EXPECT_EQ(statistics.recent_wins, 1);
    EXPECT_EQ(standing_of(index, 2).faster_than, std::nullopt);
    EXPECT_EQ(standing_of(index, 2).last_wins, std::vector<Millis>{9000});
}

TEST(Statistics, OnlyFairImportsUnderOwnNamesJoinTheRecords) {
    HistoryIndex index =
        catalogue_of({win_in(9000), imported(win_in(5000), 1), imported(win_in(100), 2),
                      imported(win_in(200, 20, NoBestTime::retry), 1)});
    EXPECT_EQ(groups_of(index).size(), 3U);
    EXPECT_EQ(groups_of(index).front().best, 9000);

    claim_games(index, std::vector<std::string>{"Zoe"});
    const std::vector<GroupSummary> groups = groups_of(index);
    EXPECT_EQ(groups.at(0).best, 5000);
    EXPECT_EQ(groups.at(1).group.origin, Origin::practice);
    EXPECT_EQ(groups.at(2).group.player, 2);
}

PROPERTY(Statistics, AgreeWithCountingEveryRun) {
    Random random(seed);
    std::vector<GameSummary> games(1 + random.below(260));
    for (GameSummary& game : games) {
        if (random.below(3) > 0) game = win_in(1000 + random.below(50) * 60, 10 + random.below(5));
        game.started = 1 + random.below(1'000'000);
    }
    const HistoryIndex index = catalogue_of(games);
    const Statistics statistics = own_statistics(index);

    std::stable_sort(games.begin(), games.end(),
                     [](const auto& a, const auto& b) { return a.started < b.started; });
    const auto is_win = [](const GameSummary& game) { return game.outcome == Outcome::won; };
    std::ptrdiff_t recent = 0;
    std::ptrdiff_t most = 0;
    for (std::ptrdiff_t end = 1; end <= std::ssize(games); ++end) {
        recent = std::count_if(games.begin() + std::max<std::ptrdiff_t>(0, end - 100),
                               games.begin() + end, is_win);
        most = std::max(most, recent);
    }
    EXPECT_EQ(statistics.recent_wins, recent);
    EXPECT_EQ(statistics.most_recent_wins, most);

    std::erase_if(games, std::not_fn(is_win));
    Mean mean;
    for (std::size_t first = 0; first + 5 <= games.size(); ++first) {
        Millis sum = 0;
        for (const GameSummary& game : std::span(games).subspan(first, 5)) sum += game.time;
        mean = {sum / 5, std::min(sum / 5, mean.best.value_or(sum))};
    }
    EXPECT_EQ(statistics.means[0].last, mean.last);
    EXPECT_EQ(statistics.means[0].best, mean.best);

    const std::map<int, int> fastest = best_by_bbbv(index, statistics.contenders);
    for (const GameSummary& game : games)
        EXPECT_LE(index.games[fastest.at(game.bbbv)].time, game.time);
}

TEST(Statistics, AGameIsComparedWithTheEarlierOnesOfItsGroup) {
    const Standing last = standing_of(sample, 7);
    EXPECT_EQ(last.faster_than, 33);
    EXPECT_EQ(last.best_before, 9000);
    EXPECT_TRUE(last.new_best());
    EXPECT_EQ(last.last_wins, (std::vector<Millis>{9000, 7000, 1000, 8000}));
    EXPECT_FALSE(standing_of(sample, 3).new_best());
    EXPECT_EQ(standing_of(sample, 1).faster_than, std::nullopt);
}

TEST(Statistics, ARecordOfEachKindIsAnnouncedAndATieIsNone) {
    const auto records_of = [](GameSummary game) {
        std::vector<GameSummary> games(5, win_in(10'000));
        games.insert(games.end(), {GameSummary{}, game});
        return standing_of(catalogue_of(games), 7).records;
    };
    EXPECT_EQ(records_of(win_in(10'000)), std::vector<Record>{});
    EXPECT_EQ(records_of(win_in(20'000, 19)), std::vector{Record::time_for_bbbv});
    EXPECT_EQ(records_of(win_in(11'000, 25)),
              (std::vector{Record::speed, Record::efficiency, Record::time_for_bbbv}));
    EXPECT_EQ(records_of(win_in(9000)),
              (std::vector{Record::time, Record::speed, Record::mean_of_5, Record::time_for_bbbv}));
    EXPECT_EQ(standing_of(catalogue_of({win_in(1), win_in(2)}), 2).records,
              std::vector{Record::streak});

    std::vector<GameSummary> after_losses(100);
    after_losses.push_back(win_in(1, 20, NoBestTime::paused));
    EXPECT_EQ(standing_of(catalogue_of(after_losses), 101).records,
              std::vector{Record::recent_wins});
}

TEST(Statistics, TheScoreboardKeepsTodayApart) {
    HistoryIndex index = catalogue_of({win_in(5000), win_in(9000), {}, win_in(8000)});
    for (GameSummary& game : index.games) game.started = game.id;
    const Scoreboard scores = scoreboard_of(index, {}, 2);
    EXPECT_EQ(scores.games_today, 3);
    EXPECT_EQ(scores.wins_today, 2);
    EXPECT_EQ(scores.best_today, 8000);
    EXPECT_EQ(scores.best, 5000);
}

TEST(Statistics, GamesAreFilteredAndSorted) {
    const Selection wins{.rule_set = 0,
                         .origin = Origin::played,
                         .outcome = Outcome::won,
                         .key = Figure::time,
                         .descending = false};
    EXPECT_EQ(select_games(sample, wins), (std::vector{2, 1, 6, 0}));
    EXPECT_EQ(select_games(sample, {.no_flag = true}), std::vector{1});
    EXPECT_EQ(select_games(sample, {.player = 1}), std::vector{4});
    EXPECT_EQ(select_games(sample, {.key = Figure::player}).front(), 4);
}

}  // namespace
}  // namespace sweeper::store
