#include "formats/boards/text_position.hpp"
#include "session/analysis/playing_on.hpp"
#include "session/analysis/position_editor.hpp"
#include "session/records/eligibility.hpp"
#include "solver/model.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

using formats::parse_position;
using formats::write_position;

TEST(PositionEditor, TakesAStrokeBackWholeAndDoesItAgain) {
    session::PositionEditor editor(parse_position("3x1x1\nHHH"));
    editor.set_cell(0, Cell::zero);
    editor.set_cell(1, Cell::zero, true);
    editor.toggle_flag(2);
    editor.undo();
    EXPECT_EQ(write_position(editor.position()), "3x1x1\n00H\n");
    editor.undo();
    EXPECT_EQ(write_position(editor.position()), "3x1x1\nHHH\n");
    EXPECT_FALSE(editor.can_undo());
    editor.redo();
    editor.redo();
    EXPECT_EQ(write_position(editor.position()), "3x1x1\n00F\n");
}

TEST(PositionEditor, LosesNoCellToASizeThatWasHalfTyped) {
    const solver::Position wide = parse_position("12x1x2\nHHHHHHHHH1HF");
    session::PositionEditor editor(wide);
    editor.set_size({1, 1}, 1);
    editor.set_size({13, 2}, 2);
    EXPECT_EQ(write_position(editor.position()), "13x2x2\nHHHHHHHHH1HFH\nHHHHHHHHHHHHH\n");
    editor.undo();
    EXPECT_EQ(editor.position(), wide);
}

PROPERTY(Positions, ReadBackAsWrittenOnAnyGrid) {
    Random random(seed);
    const solver::Position position = small_position_on_any_grid(random, 12);
    ASSERT_EQ(parse_position(write_position(position)), position);
}

TEST(PlayingOn, ReachesThePositionInAPracticeGame) {
    Random random(1);
    int played = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const solver::Position position = small_position_on_any_grid(random, 12);
        try {
            const play::Round round =
                play::Round::restore(session::game_reaching(position, 2, {}, trial, {}));
            EXPECT_TRUE(fits(round.layout().value(), position));
            EXPECT_FALSE(round.board().is_over() || session::can_set_a_record(round));
            EXPECT_EQ(round.board().lives, 2);
            for (int cell = 0; cell < position.grid.cells(); ++cell) {
                const Cell given = position.cells[cell];
                if (position.is_covered(cell)) continue;
                EXPECT_EQ(round.board().cells[cell], given == Cell::exploded ? Cell::flag : given);
            }
            ++played;
        } catch (const Error& error) {
            EXPECT_EQ(error.message().key, "analysis.nothing_to_play");
        }
    }
    EXPECT_GT(played, 50);
}

TEST(PlayingOn, OpensACellAsSafeAndFloodsFromAZero) {
    const solver::Position position = parse_position("6x1x1\nHHHHH1");
    EXPECT_EQ(write_position(session::with_cells_opened(position, std::array{0}, {}, 1, {})),
              "6x1x1\n0001H1\n");
    EXPECT_THROW(session::with_cells_opened(position, std::array{4}, {}, 1, {}), Error);
}

}  // namespace
}  // namespace sweeper::test
