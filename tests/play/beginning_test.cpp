#include <gtest/gtest.h>

#include "play/scripted_round.hpp"
#include "play/undo.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

using play::EventKind, play::Note;

play::Setup marked_board(play::Source source) {
    play::Setup setup = setup_on({"*..*", "....", "...."});
    setup.source = source;
    setup.start = Point{0, 2};
    return setup;
}

play::Setup small_puzzle() {
    play::Setup setup = setup_on({"*.*", "..."});
    setup.source = play::Source::puzzle;
    setup.puzzle = "small";
    setup.given = {3, 4};
    return setup;
}

void pencil(play::Round& round, Point cell, Note note) {
    round.play({0, event_kind_for(note), play::centre_of(cell, round.board().grid(), 16)});
}

PROPERTY(MarkedStart, NoFirstClickHitsAMine) {
    Random random(seed);
    play::Setup setup =
        marked_board(random.below(2) == 0 ? play::Source::daily : play::Source::chosen_board);
    setup.rules.mode = static_cast<Mode>(random.below(mode_names.size()));
    setup.left_chords = random.below(2) == 0;
    play::Round round(setup);

    while (round.board().state == State::ready) {
        const auto kind = round.paused() ? EventKind::resume
                                         : static_cast<EventKind>(random.below(play::event_kinds));
        round.play({0, kind, {random.below(64), random.below(48)}});
    }
    EXPECT_EQ(round.board().exploded, 0);
    EXPECT_EQ(played_out(round.recording()).board().cells, round.board().cells);
}

TEST(MarkedStart, ASafeClickStaysWhereItIsButNotOnADailyBoard) {
    play::Round chosen(marked_board(play::Source::chosen_board));
    perform(chosen, "L b1");
    EXPECT_EQ(rows_of(chosen.board()), (Rows{"H1HH", "HHHH", "HHHH"}));

    play::Round daily(marked_board(play::Source::daily));
    perform(daily, "L b1");
    EXPECT_EQ(rows_of(daily.board()), (Rows{"HHHH", "1111", "0000"}));
    perform(daily, "L a1");
    EXPECT_EQ(daily.board().exploded, 1);
}

TEST(MarkedStart, ARecordedFirstClickOnAMineStillHitsIt) {
    const play::Recording recording{marked_board(play::Source::daily),
                                    {{0, EventKind::open, {8, 8}}}};
    EXPECT_EQ(played_out(recording).board().exploded, 1);
}

TEST(GivenCells, AreOpenBeforeTheClockStartsWithAFlag) {
    play::Round round(small_puzzle());
    round.play({500, EventKind::pointer_move, {8, 8}});
    EXPECT_EQ(rows_of(round.board()), (Rows{"HHH", "12H"}));
    EXPECT_FALSE(round.has_begun() || round.clock().running());
    EXPECT_EQ(percent_cleared(round), 0);

    perform(round, "R a1", 1000);
    perform(round, "L b1", 3000);
    EXPECT_EQ(round.time_played(), 2000);
    EXPECT_EQ(percent_cleared(round), 50);
}

TEST(GivenCells, AreThereAgainAfterARestartOrAnUndo) {
    play::Round round(small_puzzle());
    perform(round, "L b1");
    EXPECT_EQ(rows_of(play::Round(round.next_setup()).board()), (Rows{"HHH", "12H"}));
    EXPECT_EQ(round.next_setup().puzzle, "small");
    EXPECT_EQ(rows_of(play::Round(play::without_last_move(round.recording()).value()).board()),
              (Rows{"HHH", "12H"}));
}

TEST(Notes, ChangeNothingAndGoWhenTheirCellIsSettled) {
    play::Round round(small_puzzle());
    pencil(round, {0, 0}, Note::safe);
    pencil(round, {1, 0}, Note::mine);
    pencil(round, {0, 1}, Note::mine);
    pencil(round, {1, 1}, Note::second_colour);
    EXPECT_EQ(round.notes(),
              (play::Notes{{0, Note::safe}, {1, Note::mine}, {4, Note::second_colour}}));
    EXPECT_EQ(rows_of(round.board()), (Rows{"HHH", "12H"}));
    EXPECT_EQ(round.clicks().total(), 0);

    perform(round, "L b1");
    pencil(round, {0, 0}, Note::none);
    EXPECT_EQ(play::Round::restore(round.recording()).notes(),
              (play::Notes{{4, Note::second_colour}}));

    round.play({0, EventKind::wipe_notes});
    EXPECT_TRUE(round.notes().empty());
}

}  // namespace
}  // namespace sweeper::test
