#include <gtest/gtest.h>

#include "play/pace.hpp"
#include "play/playback.hpp"
#include "play/random_round.hpp"
#include "play/scripted_round.hpp"
#include "play/waits.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

using namespace play;

// Five lone numbers in a row of cells, with a mine between each two.
const Rows comb{".*.*.*.*."};

Pace pace_on_comb(std::initializer_list<std::pair<const char*, Millis>> clicks) {
    Round round(setup_on(comb));
    for (const auto& [click, time] : clicks) perform(round, click, time);
    return {layout_of(comb), round.recording()};
}

PROPERTY(Pace, AgreesWithMeasuringTheBoardAfterEveryEvent) {
    const Round ended = random_round(seed);
    if (!ended.layout()) return;
    Pace pace(*ended.layout());
    for (Rerun rerun(ended.recording()); !rerun.at_end();) {
        pace.note(rerun.step(), rerun.round());
        ASSERT_EQ(pace.solved(), rerun.round().board_measures().bbbv_solved);
    }
    EXPECT_EQ(pace.bbbv(), ended.board_measures().bbbv);
}

TEST(Pace, TheLeadIsTheLastSplitUntilTheRivalHasDoneBetter) {
    const Pace rival = pace_on_comb({{"L a1", 0}, {"L c1", 1000}, {"L e1", 4000}});
    const Pace own = pace_on_comb({{"L a1", 0}, {"L i1", 400}});
    EXPECT_EQ(lead_of(own, rival, 400), 600);
    EXPECT_EQ(lead_of(own, rival, 3000), 600);
    EXPECT_EQ(lead_of(own, rival, 5000), -1000);
    EXPECT_EQ(lead_of(rival, own, 4000), std::nullopt);
    EXPECT_EQ(margin_of(own, rival).gain, 600);
    EXPECT_FALSE(margin_of(own, rival).cleared);
}

TEST(Pace, TimeIsWonWhereTheCellsAreWhateverTheirOrder) {
    const Pace rival =
        pace_on_comb({{"L a1", 0}, {"L c1", 100}, {"L e1", 200}, {"L g1", 3200}, {"L i1", 3300}});
    const Pace own =
        pace_on_comb({{"L a1", 0}, {"L i1", 100}, {"L g1", 200}, {"L e1", 300}, {"L c1", 1300}});
    const std::vector<RegionGain> regions = gains_by_region(own, rival);
    ASSERT_EQ(regions.size(), 2U);
    EXPECT_EQ(regions[0].size, (Grid{5, 1}));
    EXPECT_EQ(regions[0].gain, -900);
    EXPECT_EQ(regions[1].corner, (Point{5, 0}));
    EXPECT_EQ(regions[1].gain, 2900);
    EXPECT_EQ(margin_of(own, rival).gain, 2000);
}

TEST(Waits, AReplayBeginsAtItsFirstClickAndSkipsPauses) {
    Round round(setup_on(comb));
    round.play({0, EventKind::pause});
    round.play({120'000, EventKind::resume});
    perform(round, "R b1", 130'000);
    perform(round, "L a1", 150'000);
    round.play({151'000, EventKind::pause});
    round.play({200'000, EventKind::resume});
    perform(round, "L c1", 202'000);

    Playback playback(without_waits(round.recording()));
    EXPECT_EQ(playback.length(), 3300);
    playback.seek(0);
    EXPECT_EQ(playback.round().board().flags, 1);
}

PROPERTY(Waits, ChangeNoFigure) {
    const Round round = random_round(seed);
    const Round watched = played_out(without_waits(round.recording()));
    EXPECT_EQ(watched.board().cells, round.board().cells);
    EXPECT_EQ(measure(watched), measure(round));
}

}  // namespace
}  // namespace sweeper::test
