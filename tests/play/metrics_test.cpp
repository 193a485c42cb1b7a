#include "play/metrics.hpp"

#include <gtest/gtest.h>

#include "play/measures/zini.hpp"
#include "play/ranked.hpp"
#include "play/scripted_round.hpp"

namespace sweeper::test {
namespace {

TEST(Metrics, ATimedLoss) {
    Rows rows(8, "........");
    rows[1] = "********";
    rows[7] = "*......*";
    play::Round round(setup_on(rows));
    perform(round, "R h2", 0);
    perform(round, "L e5", 1000);
    perform(round, "L a1", 2000);
    perform(round, "L a2", 3000);
    const play::Metrics metrics = measure(round);
    EXPECT_EQ(metrics.time, 2000);
    EXPECT_EQ(metrics.board.bbbv, 9);
    EXPECT_EQ(metrics.bbbv_per_second(), 1);
    EXPECT_EQ(metrics.ioe(), 0.5);
    EXPECT_EQ(metrics.correctness(), 0.75);
    EXPECT_NEAR(metrics.throughput(), 0.667, 0.0005);
    EXPECT_EQ(metrics.rqp(), 2);
    EXPECT_EQ(metrics.estimated_seconds(), 9);
    EXPECT_NEAR(metrics.stnb(), 10.447, 0.0005);
    EXPECT_NEAR(metrics.path, 106.51, 0.005);
    EXPECT_FALSE(metrics.no_flag());
}

TEST(Metrics, AWinAddsNoFlags) {
    play::Round round(setup_on({"*..*", "....", "...."}));
    perform(round, "L a3 R+ a1 L+ b2 L- b2");
    EXPECT_EQ(round.board().state, State::won);
    EXPECT_EQ(measure(round).flags, 1);
    EXPECT_EQ(measure(round).zini, 3);
}

TEST(Metrics, NothingDividesByZero) {
    const play::Metrics metrics =
        measure(play::Round({.rules = play::ranked_rules(play::ranked_boards[0])}));
    for (const double value : {metrics.bbbv_per_second(), metrics.ioe(), metrics.correctness(),
                               metrics.throughput(), metrics.stnb()}) {
        EXPECT_EQ(value, 0);
    }
    EXPECT_FALSE(metrics.rqp());
    EXPECT_FALSE(metrics.estimated_seconds());
}

TEST(Ranking, AssistsAreNotRanked) {
    play::Setup setup{.rules = play::ranked_rules(play::ranked_boards[2])};
    EXPECT_TRUE(is_ranked(setup));
    setup.left_chords = true;
    EXPECT_FALSE(is_ranked(setup));
    EXPECT_FALSE(play::is_ranked({.rules = play::ranked_rules(presets[0])}));
}

}  // namespace
}  // namespace sweeper::test
