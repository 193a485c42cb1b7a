#include "coach/training/lesson.hpp"

#include <gtest/gtest.h>

#include "coach/proof/facts.hpp"
#include "coach/proof/hint.hpp"
#include "language/strings.hpp"

namespace sweeper::coach {
namespace {

using Page = Lesson::Page;

void make_move(Lesson& lesson, Move move) {
    lesson.feed({0, play::event_kind_for(move.action), play::centre_of(move.at, Grid{}, 16)});
}

Lesson lesson_at(Page page) {
    Lesson lesson(true);
    while (lesson.page() < page) {
        lesson.waits() ? lesson.go_on() : make_move(lesson, lesson.wanted_move().value());
    }
    return lesson;
}

TEST(Lesson, EveryPageHasItsWords) {
    const language::Strings strings;
    for (int page = 0; page < Lesson::pages; ++page) {
        const Lesson lesson = lesson_at(static_cast<Page>(page));
        EXPECT_TRUE(strings.has(lesson.title().key));
        EXPECT_TRUE(strings.has(lesson.instruction().reason.at(0).key));
        EXPECT_TRUE(strings.has(lesson.instruction().conclusion.key));
    }
}

TEST(Lesson, TheCircledNumberAloneProvesWhatItsPageSays) {
    for (const Page page : {Page::flag, Page::safe, Page::chord, Page::mine}) {
        const Lesson lesson = lesson_at(page);
        const Step step = lesson.instruction();
        const solver::Position position(lesson.round().board());
        const Facts facts(position, page == Page::flag ? Cells{} : Cells{7 * 3 + 2});
        const int number = step.circled.at(0);
        const Cells covered = facts.around(number, Facts::Value::unknown);
        const bool mines = page == Page::flag || page == Page::mine;
        EXPECT_EQ(facts.shown(number), page == Page::mine ? 2 : 1);
        EXPECT_EQ(facts.need(number), mines ? 1 : 0);
        EXPECT_EQ(covered, mines ? step.mines : step.safe);
        EXPECT_TRUE(step.dashed.empty());
        EXPECT_EQ(covered.size(), page == Page::chord ? 5U : 1U);
    }
}

TEST(Lesson, AStrayMoveIsNotMade) {
    Lesson lesson = lesson_at(Page::flag);
    const std::vector<Cell> before = lesson.round().board().cells;
    make_move(lesson, {Action::open, lesson.wanted_move()->at});
    EXPECT_EQ(lesson.remark()->key, "lesson.other_button");
    make_move(lesson, {Action::mark, {6, 4}});
    EXPECT_EQ(lesson.remark()->key, "lesson.other_cell");
    EXPECT_EQ(lesson.round().board().cells, before);
    EXPECT_EQ(lesson.page(), Page::flag);
}

TEST(Lesson, TheLastBoardNeedsOnlyWhatWasTaught) {
    EXPECT_EQ(lesson_at(Page::lives).round().board().lives, 2);
    Lesson lesson = lesson_at(Page::alone);
    const Board& board = lesson.round().board();
    make_move(lesson, {Action::open, lesson.round().setup().start.value()});
    while (lesson.page() != Page::done) {
        const Hint hint = find_hint(solver::Position(board)).value();
        ASSERT_LE(hint.pattern, Pattern::single_safe);
        make_move(lesson, {hint.kind == Hint::Kind::mine ? Action::mark : Action::open,
                           board.grid().point(hint.cells.front())});
    }
    EXPECT_EQ(board.lives, 3);
    EXPECT_TRUE(language::Strings().has(lesson.instruction().conclusion.key));
}

TEST(Lesson, ItsHintsClearTheLastBoard) {
    Lesson lesson = lesson_at(Page::alone);
    make_move(lesson, {Action::open, lesson.round().setup().start.value()});
    const Grid grid = lesson.round().board().grid();
    while (lesson.has_hints()) {
        ASSERT_TRUE(lesson.instruction().circled.empty());
        lesson.ask_for_hint();
        const Step step = lesson.instruction();
        make_move(lesson, step.safe.empty() ? Move{Action::mark, grid.point(step.mines.at(0))}
                                            : Move{Action::open, grid.point(step.safe.at(0))});
    }
    EXPECT_EQ(lesson.page(), Page::done);
    EXPECT_EQ(lesson.round().board().lives, 3);
}

TEST(Lesson, ALostBoardCanBeTriedAgain) {
    Lesson lesson = lesson_at(Page::alone);
    make_move(lesson, {Action::open, lesson.round().setup().start.value()});
    for (const Point mine : {Point{0, 0}, Point{5, 2}, Point{1, 3}}) {
        make_move(lesson, {Action::open, mine});
    }
    ASSERT_TRUE(lesson.waits());
    lesson.go_on();
    EXPECT_EQ(lesson.page(), Page::alone);
    EXPECT_EQ(lesson.round().board().state, State::ready);
}

}  // namespace
}  // namespace sweeper::coach
