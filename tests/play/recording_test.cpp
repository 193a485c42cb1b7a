#include <gtest/gtest.h>

#include "play/metrics.hpp"
#include "play/random_round.hpp"
#include "play/scripted_round.hpp"

namespace sweeper::test {
namespace {

using play::EventKind;

TEST(Recording, RebuildsAnyRoundWithoutTheDealer) {
    for (Seed seed = 0; seed < 300; ++seed) {
        const play::Round round = random_round(seed);
        play::Recording recording = round.recording();
        ++recording.setup.seed;
        const play::Round again(recording);
        ASSERT_EQ(rows_of(again.board()), rows_of(round.board())) << seed;
        ASSERT_EQ(measure(again), measure(round)) << seed;
        ASSERT_EQ(again.recording(), recording) << seed;
    }
}

TEST(Recording, KeepsMovedMinesAsADifference) {
    play::Round round(setup_on({"*..*.."}));
    perform(round, "L b1");
    round.feed({9, EventKind::open, play::centre_of({3, 0}, Grid{}, 16)},
               {layout_of({"*...*."}), dealer::RulingKind::spared});
    EXPECT_EQ(round.recording().rulings.at(0).toggled, play::CellList({3, 4}));
    EXPECT_EQ(rows_of(play::Round(round.recording()).board()), Rows{"H1H1HH"});
    EXPECT_EQ(play::Round(round.recording(), 2).layout(), layout_of({"*..*.."}));
}

TEST(Recording, ARestoredRoundGoesOnUnderANewOrigin) {
    play::Round round(setup_on({"*.*.."}));
    perform(round, "L b1", 90'000);
    round.play({93'000, EventKind::pause});
    play::Round again = play::Round::restore(round.recording());
    EXPECT_TRUE(again.paused());
    EXPECT_EQ(again.clock().elapsed(7), 3000);
    again.play({10, EventKind::resume});
    EXPECT_EQ(again.clock().elapsed(110), 3100);
    perform(again, "L e1", 510);
    EXPECT_EQ(again.recording().length(), 3500);
    EXPECT_EQ(measure(play::Round(again.recording())).time, 3500);
}

TEST(Recording, ThinsPointerMoves) {
    play::Round round(setup_on({"*.*.."}));
    round.play({0, EventKind::pointer_move, {70, 8}});
    EXPECT_TRUE(round.recording().events.empty());
    perform(round, "L b1", 100);
    for (int step = 1; step <= 1000; ++step) {
        round.play({100 + step, EventKind::pointer_move, {24 + step, 8}});
    }
    round.play({5000, EventKind::pointer_move, {1024, 8}});
    EXPECT_EQ(round.recording().events.size(), 2U + 20U);
}

}  // namespace
}  // namespace sweeper::test
