#include "coach/training/drill.hpp"

#include <gtest/gtest.h>

#include <set>

#include "coach/proof/checker.hpp"
#include "coach/proof/prover.hpp"
#include "coach/proof/rows.hpp"
#include "coach/review/review.hpp"
#include "coach/training/drill_round.hpp"
#include "coach/training/examples.hpp"
#include "coach/training/skills.hpp"
#include "language/strings.hpp"
#include "support/drawn_boards.hpp"

namespace sweeper::coach {
namespace {

Drill drill_of(Pattern pattern, Seed seed) {
    return make_drill(pattern, seed, Progress()).value();
}

Cells cells_showing(const Board& board, bool (*wanted)(Cell)) {
    Cells cells;
    for (int cell = 0; cell < board.grid().cells(); ++cell) {
        if (wanted(board.cells[cell])) cells.push_back(cell);
    }
    return cells;
}

// Whether the exact prover settles any cell from these numbers, with the flags taken as mines.
bool numbers_give_a_move(const Board& board, const Cells& numbers) {
    solver::Position position(board);
    std::replace(position.cells.begin(), position.cells.end(), Cell::flag, Cell::exploded);
    Prover prover(position, false, {});
    const Facts facts(position, {});
    for (const int number : numbers) {
        for (const int cell : facts.around(number, Facts::Value::unknown)) {
            if (prover.proves(numbers, {{cell}, true}) || prover.proves(numbers, {{cell}, false})) {
                return true;
            }
        }
    }
    return false;
}

void expect_nothing_simpler(const Drill& drill, Pattern pattern) {
    const Cells numbers = cells_showing(drill.board, [](Cell cell) { return is_number(cell); });
    const solver::Position position(drill.board);
    const Facts facts(position, cells_showing(drill.board, [](Cell c) { return c == Cell::flag; }));
    for (const int high : numbers) {
        EXPECT_FALSE(numbers_give_a_move(drill.board, {high}));
        for (const int low : numbers) {
            if (low == high || facts.need(high) < facts.need(low) || facts.need(low) == 0) continue;
            if (!numbers_give_a_move(drill.board, {high, low})) continue;
            const std::optional<Explanation> row = tell_row(facts, {high, low});
            EXPECT_GE(row ? row->pattern : pattern_of(facts, {high, low}), pattern);
        }
    }
    EXPECT_EQ(numbers_give_a_move(drill.board, numbers), pattern != Pattern::mine_total);
}

class EachDrill : public testing::TestWithParam<int> {};

TEST_P(EachDrill, NeedsItsPatternAndIsMarkedByProof) {
    const auto pattern = static_cast<Pattern>(GetParam());
    std::set<test::Rows> seen;
    for (Seed seed = 0; seed < 12; ++seed) {
        const Drill drill = drill_of(pattern, seed);
        SCOPED_TRACE(testing::PrintToString(test::rows_of(drill.board)));
        EXPECT_TRUE(seen.insert(test::rows_of(drill.board)).second);
        EXPECT_EQ(drill.solution.pattern, pattern);
        if (pattern > Pattern::single_safe) expect_nothing_simpler(drill, pattern);

        const solver::Position position(drill.board);
        const Cells numbers = cells_showing(drill.board, [](Cell cell) { return is_number(cell); });
        const Cells flags = cells_showing(drill.board, [](Cell c) { return c == Cell::flag; });
        EXPECT_TRUE(flags.empty() || Prover(position, false, {}).proves(numbers, {flags, true}));

        Prover prover(position, true, {});
        for (const int cell : cells_showing(drill.board, [](Cell c) { return can_open(c); })) {
            for (const Action action : {Action::open, Action::mark}) {
                const Marking marking = mark_answer(drill, {action, drill_grid.point(cell)});
                EXPECT_EQ(marking.right, prover.proves(numbers, {{cell}, action == Action::mark}));
                ASSERT_EQ(marking.steps.size(), drill.solution.steps.size());
                EXPECT_EQ(numbers_lit(marking.steps), numbers_lit(drill.solution.steps));
            }
        }
    }
}

TEST_P(EachDrill, IsTaughtByASoundExampleWhosePictureHoldsItsMarks) {
    const auto pattern = static_cast<Pattern>(GetParam());
    const Drill example = example_of(pattern);
    EXPECT_EQ(example.solution.pattern, pattern);
    EXPECT_EQ(test::fault_in(example.solution, solver::Position(example.board)), "");
    if (pattern > Pattern::single_safe) expect_nothing_simpler(example, pattern);
    EXPECT_TRUE(language::Strings().has(teach(example).at(0).reason.at(0).key));

    const Step whole = teach(example).at(0);
    const Excerpt picture = excerpt_of(pattern);
    for (const auto marks : {&Step::circled, &Step::boxed, &Step::dashed, &Step::safe, &Step::mines,
                             &Step::supposed_safe, &Step::supposed_mines}) {
        for (std::size_t i = 0; i < (whole.*marks).size(); ++i) {
            EXPECT_EQ(picture.board.cells.at((picture.marks.*marks).at(i)),
                      example.board.cells[(whole.*marks)[i]]);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Drills, EachDrill, testing::Range(0, drill_count));

TEST(Drills, ComeInEveryRotationAndMirrorImage) {
    std::set<std::array<int, 4>> ways;  // from the 1 to the 2, and from the 2 to its mine
    for (Seed seed = 0; seed < 60; ++seed) {
        const Step step = drill_of(Pattern::one_two, seed).solution.steps.at(0);
        const Point one = drill_grid.point(step.circled.at(0));
        const Point two = drill_grid.point(step.boxed.at(0));
        const Point mine = drill_grid.point(step.mines.at(0));
        if (mine.x != two.x && mine.y != two.y) {
            ways.insert({two.x - one.x, two.y - one.y, mine.x - two.x, mine.y - two.y});
        }
    }
    EXPECT_EQ(ways.size(), 8U);
}

TEST(Drills, CanBeCancelled) {
    EXPECT_FALSE(make_drill(Pattern::chain, 1, Progress{.cancelled = true}));
}

TEST(DrillRounds, EndAfterTenAndSumThemUp) {
    DrillRound round;
    EXPECT_FALSE(round.usual_time());
    round.add(example_of(Pattern::one_two), false, 100);
    round.add(example_of(Pattern::one_one), true, 60'000);
    for (Millis time = 1000; !round.is_over(); time += 1000)
        round.add(example_of(Pattern::one_one), true, time);
    EXPECT_EQ(round.entries().size(), 10);
    EXPECT_EQ(round.right(), 9);
    EXPECT_EQ(round.count(Attempt::Result::quick), 8);
    EXPECT_EQ(round.usual_time(), 5000);
    EXPECT_EQ(round.most_missed(), Pattern::one_two);
    EXPECT_TRUE(round.went_well());
}

TEST(Skills, AMixBringsInNewPatternsOneAtATime) {
    Skills skills;
    skills[0].record({Pattern::single_mines});
    std::set<Pattern> picked;
    Random random(1);
    for (int i = 0; i < 200; ++i) picked.insert(pick_pattern(skills, random));
    EXPECT_EQ(picked, (std::set{Pattern::single_mines, Pattern::single_safe}));
}

TEST(Skills, MissedAndSlowPatternsComeUpMoreOften) {
    Skills skills;
    skills.fill({.drills = 1});
    const auto index = [](Pattern pattern) { return static_cast<int>(pattern); };
    const auto note = [&](Attempt attempt) { skills[index(attempt.pattern)].record(attempt); };
    note({Pattern::one_one, Attempt::Result::missed, true});
    note({Pattern::one_two, Attempt::Result::slow});
    for (int i = 0; i < 5; ++i) note({Pattern::overlap, Attempt::Result::quick});
    EXPECT_EQ(skills[index(Pattern::one_one)].standing().key, "skill.weak");
    EXPECT_EQ(skills[index(Pattern::overlap)].standing().key, "skill.mastered");

    std::array<int, drill_count> picks{};
    Random random(1);
    for (int i = 0; i < 20'000; ++i) ++picks[index(pick_pattern(skills, random))];
    EXPECT_GT(picks[index(Pattern::one_one)], picks[index(Pattern::one_two)]);
    EXPECT_GT(picks[index(Pattern::one_two)], picks[index(Pattern::chain)]);
    EXPECT_GT(picks[index(Pattern::chain)], 4 * picks[index(Pattern::overlap)]);
    EXPECT_GT(picks[index(Pattern::overlap)], 0);
}

TEST(Skills, AGameCountsEachSlipOnceAndNoGuess) {
    using Kind = Finding::Kind;
    const Review review{{{.kind = Kind::hesitation, .waited = 11'000, .pattern = Pattern::one_one},
                         {.kind = Kind::needless_risk, .pattern = Pattern::one_one},
                         {.kind = Kind::hesitation, .waited = 11'000, .pattern = Pattern::one_two},
                         {.kind = Kind::hesitation, .waited = 11'000, .pattern = Pattern::chain},
                         {.kind = Kind::hesitation, .waited = 99'000, .pattern = Pattern::guess},
                         {.kind = Kind::guess}}};
    EXPECT_EQ(slips_in(review),
              (std::vector<Attempt>{{Pattern::one_one, Attempt::Result::missed, true},
                                    {Pattern::one_two, Attempt::Result::slow, true}}));
}

}  // namespace
}  // namespace sweeper::coach
