#include <gtest/gtest.h>

#include "play/random_round.hpp"
#include "play/scripted_round.hpp"
#include "session/race.hpp"
#include "support/property.hpp"

namespace sweeper::session {
namespace {

formats::Replay comb_game() {
    play::Round round(test::setup_on({".*.*.*."}));
    test::perform(round, "R b1", 0);
    Millis time = 50'000;
    for (const char* click : {"L c1", "L a1", "L e1", "L g1"})
        test::perform(round, click, time += 1000);
    return {round.recording(), "Zoe"};
}

void open_at(Session& session, int x, Millis time) {
    session.feed({time, play::EventKind::open, play::centre_of({x, 0}, Grid{}, 16)});
}

TEST(Races, BeginAtTheGhostsCellAndKeepItsClock) {
    Session session(fresh_setup({}), {}, nullptr);
    Race race(session);
    race.begin(comb_game(), 0);
    EXPECT_FALSE(race.allows({0, 0}));
    EXPECT_TRUE(race.allows({2, 0}));
    EXPECT_EQ(race.view(9000).value().ghost_share, 0);

    open_at(session, 2, 10'000);
    EXPECT_TRUE(race.allows({0, 0}));
    open_at(session, 6, 10'400);
    EXPECT_EQ(race.view(10'400).value().lead, 600);
    const Race::View later = race.view(12'500).value();
    EXPECT_EQ(later.lead, -500);
    EXPECT_EQ(later.ghost_share, 0.75F);
    EXPECT_EQ(test::rows_of(later.board), test::Rows{"HH2HHHH"});

    open_at(session, 0, 12'600);
    open_at(session, 4, 12'700);
    EXPECT_EQ(race.margin().value().gain, 300);
    session.retry(13'000);
    EXPECT_TRUE(race.has_ghost());
    session.start(fresh_setup({}), 14'000);
    EXPECT_EQ(race.rival(), nullptr);
}

PROPERTY(Races, ShowNothingOfACellThatThePlayerHasNotOpened) {
    const play::Round ghost = test::random_round(seed);
    if (!can_be_raced(ghost)) return;
    Session session(fresh_setup({}), {}, nullptr);
    Race race(session);
    race.begin({ghost.recording()}, 0);
    const play::Setup& setup = session.round().setup();
    session.feed(
        {0, play::EventKind::open, play::centre_of(setup.start.value(), Grid{}, setup.cell_size)});
    const Board& own = session.board();
    for (Millis time = 0; !own.is_over() && time < ghost.recording().length(); time += 700) {
        const Race::View view = race.view(time).value();
        for (int index = 0; index < own.grid().cells(); ++index)
            ASSERT_TRUE(!is_unopened(own.cells[index]) || view.board.cells[index] == Cell::covered);
        const auto pointed_at = view.pointer
                                    ? play::cell_under(*view.pointer, own.grid(), view.cell_size)
                                    : std::nullopt;
        ASSERT_TRUE(!pointed_at || !is_unopened(own.at(*pointed_at)));
    }
}

TEST(Races, ARetryIsComparedWithTheLastAttempt) {
    Session session(test::setup_on({".*."}), {}, nullptr);
    const Race race(session);
    open_at(session, 0, 0);
    open_at(session, 2, 900);
    EXPECT_EQ(race.margin().has_value(), false);
    session.retry(1000);
    session.retry(1000);
    open_at(session, 0, 2000);
    open_at(session, 2, 2500);
    EXPECT_EQ(race.margin().value().gain, 400);
}

}  // namespace
}  // namespace sweeper::session
