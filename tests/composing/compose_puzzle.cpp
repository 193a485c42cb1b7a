// Searches the outlines of puzzle files for their best puzzles, and measures what it has found.
#include <fmt/format.h>

#include <iostream>
#include <stdexcept>

#include "base/text/scan.hpp"
#include "coach/journey/draft.hpp"
#include "coach/journey/idea.hpp"
#include "coach/journey/merit.hpp"
#include "coach/journey/search.hpp"
#include "composing/coached_play.hpp"
#include "formats/journey/puzzle_file.hpp"
#include "language/strings.hpp"
#include "platform/files.hpp"

namespace sweeper::composing {
namespace {

namespace composer = coach::composer;

constexpr std::string_view usage =
    "Usage: compose_puzzle search TRIES FILE...   keep the best of so many seeds in each file\n"
    "       compose_puzzle random TRIES FILE...   measure random boards on the same outlines\n"
    "       compose_puzzle measure FILE...        measure the puzzles\n"
    "       compose_puzzle hints FILE...          print the coach's way through them\n";

constexpr std::string_view heading =
    "id                 seed cells given insights ideas chains counts forms routine choices "
    "difficulty  merit numbers cases  sound\n";

// The merit that a puzzle loses for each hint that can only try every arrangement.
constexpr int loss_per_case = 150;

const composer::Recipe& recipe_in(const formats::PuzzleFile& file) {
    if (!file.recipe) throw std::invalid_argument("it has no settings for a search");
    return *file.recipe;
}

// Prints a row under the heading, and returns the puzzle's worth.
int report(const formats::PuzzleFile& file) {
    const coach::Puzzle& puzzle = file.puzzle;
    const composer::Path path = composer::path_of(puzzle);
    const composer::Measures all = composer::measure(path);
    const CoachedPlay play = play_by_hints(puzzle);
    const int merit = file.recipe ? composer::merit_of(path, puzzle.chapter, *file.recipe) : 0;
    std::cout << fmt::format("{:18} {:4} {:5} {:5} {:8} {:5} {:6} {:6} {:5} {:7} {:7.2f} ",
                             puzzle.id, file.recipe ? file.recipe->seed : 0, all.cells, path.given,
                             all.insights, all.ideas, all.chains, all.counts, all.forms,
                             all.longest_routine, all.choices)
              << fmt::format("{:10} {:6} {:7} {:5} {:>6}", all.difficulty, merit,
                             play.most_numbers(), play.by_cases(),
                             play.won && composer::needs_its_idea(puzzle) ? "yes" : "no")
              << std::endl;
    return merit - loss_per_case * play.by_cases();
}

formats::PuzzleFile best_of(const formats::PuzzleFile& start, int tries) {
    std::optional<formats::PuzzleFile> best;
    int best_worth = 0;
    composer::Recipe recipe = recipe_in(start);
    for (int tried = 0; tried < tries; ++tried, ++recipe.seed) {
        Progress progress;
        std::optional<coach::Puzzle> puzzle =
            composer::search(start.puzzle.layout, start.puzzle.chapter, recipe, progress);
        if (!puzzle) continue;
        puzzle->id = start.puzzle.id;
        const formats::PuzzleFile file{
            *puzzle, composer::measure(composer::path_of(*puzzle)).difficulty, recipe};
        if (const int worth = report(file); !best || worth > best_worth) {
            best = file;
            best_worth = worth;
        }
    }
    if (!best) throw std::invalid_argument("no puzzle needed the chapter's idea; try more work");
    return *best;
}

void report_random_boards(const formats::PuzzleFile& start, int tries) {
    formats::PuzzleFile file = start;
    composer::Drafter drafter(start.puzzle.layout, recipe_in(start));
    composer::Walker walker(start.puzzle.layout, start.puzzle.chapter);
    for (int tried = 0; tried < tries; ++tried) {
        file.puzzle = composer::puzzle_of(drafter.scatter(walker), start.puzzle.chapter);
        file.puzzle.id = start.puzzle.id;
        report(file);
    }
}

void print_hints(const coach::Puzzle& puzzle) {
    const language::Strings strings;
    for (const coach::Hint& hint : play_by_hints(puzzle).hints) {
        std::cout << name_of(hint.pattern) << ": " << name_of(hint.kind);
        for (const int cell : hint.cells) {
            const Point at = puzzle.layout.grid().point(cell);
            std::cout << ' ' << at.x + 1 << ',' << at.y + 1;
        }
        std::cout << '\n';
        for (const coach::Step& step : hint.steps) {
            std::cout << "    ";
            for (const Message& reason : step.reason) std::cout << strings(reason) << ' ';
            std::cout << strings(step.conclusion) << '\n';
        }
    }
}

void run_on(const std::string& command, int tries, const platform::Path& path) {
    const formats::PuzzleFile file = formats::parse_puzzle_file(platform::read_file(path, 1));
    if (command == "search")
        platform::write_atomically(path, formats::write_puzzle_file(best_of(file, tries)));
    if (command == "random") report_random_boards(file, tries);
    if (command == "measure") report(file);
    if (command == "hints") print_hints(file.puzzle);
}

int run(const std::vector<std::string>& words) {
    const std::string command = words.empty() ? "" : words[0];
    const bool repeats = command == "search" || command == "random";
    const std::size_t first_file = repeats ? 2 : 1;
    const int tries = repeats && words.size() > 1 ? text::parse_int(words[1]).value_or(0) : 1;
    if (words.size() <= first_file || tries < 1 ||
        (!repeats && command != "measure" && command != "hints")) {
        std::cerr << usage;
        return 2;
    }
    if (command != "hints") std::cout << heading;
    int status = 0;
    for (const std::string& name : std::span(words).subspan(first_file)) {
        try {
            run_on(command, tries, platform::to_path(name));
        } catch (const Error& error) {
            std::cerr << language::Strings().explain(error.in_file(name)) << '\n';
            status = 1;
        } catch (const std::invalid_argument& error) {
            std::cerr << name << ": " << error.what() << '\n';
            status = 1;
        }
    }
    return status;
}

}  // namespace
}  // namespace sweeper::composing

int main(int argc, char** argv) try {
    return sweeper::composing::run({argv + 1, argv + argc});
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
