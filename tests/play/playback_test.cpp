#include "play/playback.hpp"

#include <gtest/gtest.h>

#include "play/ranked.hpp"
#include "play/scripted_round.hpp"

namespace sweeper::test {
namespace {

// Clicks at 0, 1 and 3 seconds, the last of which loses.
play::Playback short_loss() {
    play::Round round(setup_on({"*.*.."}));
    perform(round, "L b1", 0);
    perform(round, "R a1", 1000);
    perform(round, "L c1", 3000);
    return play::Playback(round.recording());
}

TEST(Playback, AnySeekShowsWhatPlayingFromTheStartWould) {
    Random random(1);
    play::Round round({.rules = {.grid = {60, 60}, .mines = 400, .lives = 99}, .seed = 1});
    for (Millis time = 0; time < 30'000; time += 10) {
        round.play({time,
                    static_cast<play::EventKind>(random.below(7)),
                    {random.below(960), random.below(960)}});
    }
    ASSERT_GT(round.recording().events.size(), 2000U);
    for (const std::size_t bytes : {std::size_t{0}, play::Playback::default_snapshot_bytes}) {
        play::Playback playback(round.recording(), bytes);
        for (int count = 0; count < 40; ++count) {
            playback.seek(random.below(31'000));
            const play::Round expected(round.recording(), playback.position());
            ASSERT_EQ(playback.round().board().cells, expected.board().cells);
            ASSERT_EQ(playback.metrics(), measure(expected, playback.time()));
        }
    }
}

TEST(Playback, StepsByClickInBothDirections) {
    play::Playback playback = short_loss();
    playback.step_forward();
    playback.step_forward();
    EXPECT_EQ(rows_of(playback.round().board()), Rows{"F2HHH"});
    EXPECT_EQ(playback.clock_time(), 1000);
    EXPECT_EQ(playback.trail().size(), 3U);
    playback.step_back();
    EXPECT_EQ(rows_of(playback.round().board()), Rows{"H2HHH"});
    playback.step_back();
    EXPECT_EQ(playback.position(), 0U);
}

TEST(Playback, ThePointerRestsAndThenGlides) {
    play::Playback playback = short_loss();
    playback.seek(2000);
    EXPECT_EQ(playback.pointer(), (play::Pointer{8, 8}));
    playback.seek(2950);
    EXPECT_EQ(playback.pointer(), (play::Pointer{24, 8}));
}

TEST(Playback, PlayingFromHereIsPractice) {
    play::Playback playback = short_loss();
    playback.seek(2000);
    play::Round round = play::Round::restore(playback.play_from_here());
    round.play({50'000, play::EventKind::resume});
    perform(round, "L e1", 50'500);
    EXPECT_EQ(measure(round).time, 2500);
    EXPECT_EQ(round.board().state, State::won);
    EXPECT_EQ(round.setup().practice, play::Practice::from_replay);

    playback.seek(playback.length());
    EXPECT_EQ(rows_of(play::Round::restore(playback.play_from_here()).board()), Rows{"F2HHH"});
    EXPECT_EQ(playback.play_this_board().layout, layout_of({"*.*.."}));
    EXPECT_EQ(playback.play_this_board().practice, play::Practice::from_replay);
}

}  // namespace
}  // namespace sweeper::test
