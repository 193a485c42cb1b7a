#include "formats/journey/journey.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/assets.hpp"
#include "coach/journey/draft.hpp"
#include "coach/journey/endless.hpp"
#include "coach/journey/search.hpp"
#include "composing/coached_play.hpp"
#include "formats/journey/plain_player.hpp"
#include "formats/journey/puzzle_file.hpp"

namespace sweeper::formats {
namespace {

using coach::Chapter;
using coach::Puzzle;
using coach::composer::measure;
using coach::composer::path_of;
using test::play_plainly;

std::vector<Puzzle> puzzles_in(Chapter chapter) {
    std::vector<Puzzle> puzzles = journey();
    std::erase_if(puzzles, [&](const Puzzle& puzzle) { return puzzle.chapter != chapter; });
    return puzzles;
}

PuzzleFile file_of(const Puzzle& puzzle) {
    return parse_puzzle_file(assets::content("journey/" + std::string(name_of(puzzle.chapter)) +
                                             "/" + puzzle.id + ".txt"));
}

int difficulty_of(const Puzzle& puzzle) {
    return measure(path_of(puzzle)).difficulty;
}

// No chapter asks for logic that a later one teaches.
test::PlainPlayer::Powers taught_by(Chapter chapter) {
    return {.pairs = chapter >= Chapter::two_numbers,
            .chains = chapter == Chapter::master,
            .total = chapter >= Chapter::counting};
}

// The idea is taken away, and the puzzle has to suffer.
bool fails_without_idea(const Puzzle& puzzle) {
    const auto fails = [&](test::PlainPlayer::Powers powers) {
        return !play_plainly(puzzle, powers).solved;
    };
    switch (puzzle.chapter) {
    case Chapter::first_steps:
        return fails({.finds_mines = false, .pairs = false}) &&
               fails({.finds_safe = false, .pairs = false});
    case Chapter::two_numbers: return fails({.pairs = false});
    case Chapter::shapes: return fails({.pairs_see_holes = false});
    case Chapter::counting: return fails({.chains = true});
    case Chapter::honeycomb:
        return puzzle.layout.grid().kind == GridKind::hex && fails({.pairs = false});
    case Chapter::silent_cells: {
        Puzzle shown = puzzle;
        for (int cell = 0; cell < shown.layout.grid().cells(); ++cell)
            shown.layout.set_muted(cell, false);
        return play_plainly(shown, {.total = true}).pair_turns <
               play_plainly(puzzle, {.total = true}).pair_turns;
    }
    case Chapter::no_edges: return fails({.crosses_seam = false});
    case Chapter::master: return fails({});
    }
    return false;
}

void expect_sound(const Puzzle& puzzle) {
    SCOPED_TRACE(write_puzzle_file({puzzle}));
    EXPECT_TRUE(play_plainly(puzzle, taught_by(puzzle.chapter)).solved);
    EXPECT_TRUE(fails_without_idea(puzzle));
    // The reader refuses a given mine, and a given zero whose flood is not given.
    EXPECT_EQ(parse_puzzle_file(write_puzzle_file({puzzle})).puzzle, puzzle);
}

class EachChapter : public testing::TestWithParam<int> {
protected:
    const Chapter chapter = static_cast<Chapter>(GetParam());
    const std::vector<Puzzle> puzzles = puzzles_in(chapter);
};

INSTANTIATE_TEST_SUITE_P(Journey, EachChapter, testing::Range<int>(0, coach::chapter_names.size()));

TEST_P(EachChapter, NeedsItsIdeaAndNoGuess) {
    EXPECT_GE(puzzles.size(), 12U);
    for (const Puzzle& puzzle : puzzles) expect_sound(puzzle);
}

TEST_P(EachChapter, AsksForItsIdeaSeveralTimes) {
    for (const Puzzle& puzzle : puzzles) {
        // A count uses the total up.
        EXPECT_GE(measure(path_of(puzzle)).ideas, chapter == Chapter::counting ? 1 : 3)
            << puzzle.id;
        const test::PlainPlayer::Outcome outcome = play_plainly(puzzle, taught_by(chapter));
        if (chapter == Chapter::first_steps) continue;
        EXPECT_GE(chapter == Chapter::master ? outcome.stalls : outcome.pair_turns + outcome.stalls,
                  3)
            << puzzle.id;
    }
}

TEST_P(EachChapter, RisesInMeasuredDifficulty) {
    std::vector<int> measured;
    for (const Puzzle& puzzle : puzzles) {
        measured.push_back(difficulty_of(puzzle));
        EXPECT_EQ(file_of(puzzle).difficulty, measured.back()) << puzzle.id;
    }
    EXPECT_TRUE(std::is_sorted(measured.begin(), measured.end()));
    EXPECT_GT(measured.back(), 3 * measured.front());
}

TEST_P(EachChapter, IsWonByTheCoachWithShortProofs) {
    for (const Puzzle& puzzle : puzzles) {
        const composing::CoachedPlay play = composing::play_by_hints(puzzle);
        EXPECT_TRUE(play.won) << puzzle.id;
        EXPECT_LE(play.most_numbers(), chapter == Chapter::master ? 8 : 5) << puzzle.id;
        EXPECT_LE(play.by_cases(), chapter == Chapter::master ? 3 : 0) << puzzle.id;
    }
}

TEST_P(EachChapter, HasFarLessRoutineThanRandomBoards) {
    coach::composer::Measures ours;
    coach::composer::Measures random;
    const auto add = [](coach::composer::Measures& sum, const Puzzle& puzzle) {
        const coach::composer::Measures one = measure(path_of(puzzle));
        sum.ideas += one.ideas;
        sum.longest_routine += one.longest_routine;
    };
    for (const Puzzle& puzzle : puzzles) {
        coach::composer::Walker walker(puzzle.layout, chapter);
        coach::composer::Drafter drafter(puzzle.layout, file_of(puzzle).recipe.value());
        add(ours, puzzle);
        add(random, puzzle_of(drafter.scatter(walker), chapter));
    }
    EXPECT_GT(ours.ideas, random.ideas);
    if (chapter == Chapter::first_steps) return;  // where every move is routine
    EXPECT_LT(2 * ours.longest_routine, random.longest_routine);
}

TEST_P(EachChapter, HasASmallExampleWhoseFirstHintIsTheIdea) {
    const Puzzle& example = example_of(chapter);
    EXPECT_EQ(example.chapter, chapter);
    EXPECT_LE(example.layout.grid().width, 7);
    EXPECT_LE(example.layout.grid().height, 6);
    expect_sound(example);
    EXPECT_TRUE(path_of(example).turns.at(0).needs_idea);

    const coach::Hint hint = composing::play_by_hints(example).hints.at(0);
    const std::size_t numbers = chapter == Chapter::first_steps ? 1
                                : chapter == Chapter::master    ? 3
                                                                : 2;
    EXPECT_EQ(hint.because.size(), numbers);
    EXPECT_EQ(hint.uses_total, chapter == Chapter::counting);
    // Three numbers take a supposition, which has a step to begin and one to end it.
    EXPECT_LE(hint.steps.size(), chapter == Chapter::master ? 4U : 2U);
}

TEST_P(EachChapter, EndsInFreshPuzzlesOfItsKind) {
    std::set<std::vector<std::string>> layouts;
    for (const Puzzle& puzzle : puzzles) layouts.insert(rows_of(puzzle.layout));
    for (Seed seed = 1; seed <= 3; ++seed) {
        Progress progress;
        // One is of the size that players get. The first models are the smallest, and the quickest.
        const Puzzle puzzle =
            compose_endless(std::span(puzzles).first(seed == 1 ? puzzles.size() : 3), seed,
                            progress)
                .value();
        EXPECT_EQ(puzzle.id, std::string(name_of(chapter)) + "-endless");
        EXPECT_EQ(puzzle.chapter, chapter);
        EXPECT_TRUE(layouts.insert(rows_of(puzzle.layout)).second);
        expect_sound(puzzle);
    }
}

TEST(Journey, FindsEachPuzzleByAnIdOfItsOwn) {
    for (const Puzzle& puzzle : journey()) EXPECT_EQ(find_puzzle(puzzle.id), &puzzle) << puzzle.id;
    EXPECT_EQ(find_puzzle("master-example"), nullptr);
    EXPECT_TRUE(
        std::is_sorted(journey().begin(), journey().end(),
                       [](const Puzzle& a, const Puzzle& b) { return a.chapter < b.chapter; }));
}

TEST(Journey, RunsFromSecondsToTwentyMinutesOnEveryGrid) {
    EXPECT_LE(difficulty_of(journey().front()), 12);
    EXPECT_GE(difficulty_of(journey().back()), 20 * 60);
    std::set<GridKind> grids;
    int silent = 0;
    for (const Puzzle& puzzle : puzzles_in(Chapter::master)) {
        grids.insert(puzzle.layout.grid().kind);
        silent += puzzle.layout.muted();
    }
    EXPECT_EQ(grids.size(), grid_names.size());
    EXPECT_GT(silent, 0);
}

TEST(Journey, IsFoundAgainFromTheSettingsInItsFiles) {
    for (const Chapter chapter : {Chapter::first_steps, Chapter::honeycomb}) {
        const PuzzleFile file = file_of(puzzles_in(chapter).front());
        Progress progress;
        const Puzzle found =
            coach::composer::search(file.puzzle.layout, chapter, file.recipe.value(), progress)
                .value();
        EXPECT_EQ(found.layout, file.puzzle.layout);
        EXPECT_EQ(found.given, file.puzzle.given);
    }
}

}  // namespace
}  // namespace sweeper::formats
