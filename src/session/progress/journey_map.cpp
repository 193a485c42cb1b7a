#include "session/progress/journey_map.hpp"

#include <algorithm>

#include "formats/boards/chosen_board.hpp"
#include "formats/journey/journey.hpp"

namespace sweeper::session {

std::span<const coach::Puzzle> puzzles_of(coach::Chapter chapter) {
    const std::vector<coach::Puzzle>& all = formats::journey();
    const auto is_in_it = [&](const coach::Puzzle& puzzle) { return puzzle.chapter == chapter; };
    const auto first = std::find_if(all.begin(), all.end(), is_in_it);
    return std::span(all).subspan(first - all.begin(), std::count_if(first, all.end(), is_in_it));
}

std::string endless_id(coach::Chapter chapter) {
    return std::string(name_of(chapter)) + "-endless";
}

std::optional<coach::Chapter> chapter_of(std::string_view id) {
    if (const coach::Puzzle* puzzle = formats::find_puzzle(id)) return puzzle->chapter;
    for (int number = 0; number < chapter_count; ++number) {
        if (const auto chapter = static_cast<coach::Chapter>(number); id == endless_id(chapter))
            return chapter;
    }
    return std::nullopt;
}

play::Setup setup_of(const coach::Puzzle& puzzle) {
    play::Setup setup = formats::chosen_board(puzzle.layout);
    setup.source = play::Source::puzzle;
    setup.puzzle = puzzle.id;
    setup.given = puzzle.given;
    return setup;
}

Tally tally_of(std::span<const coach::Puzzle> puzzles, const store::Feats& feats) {
    Tally tally{.puzzles = static_cast<int>(puzzles.size())};
    for (const coach::Puzzle& puzzle : puzzles) {
        const int stars = feats.of_puzzle(puzzle.id).stars;
        tally.cleared += stars > 0 ? 1 : 0;
        tally.stars += stars;
    }
    return tally;
}

bool is_open(coach::Chapter chapter, const store::Feats& feats) {
    const auto number = static_cast<int>(chapter);
    return number == 0 || feats.chapters_shown.contains(name_of(chapter)) ||
           tally_of(puzzles_of(chapter), feats).cleared > 0 ||
           tally_of(puzzles_of(static_cast<coach::Chapter>(number - 1)), feats).cleared >=
               clears_to_go_on;
}

const coach::Puzzle* next_after(std::string_view id, const store::Feats& feats) {
    const std::vector<coach::Puzzle>& all = formats::journey();
    const std::optional<coach::Chapter> chapter = chapter_of(id);
    const coach::Puzzle* own = formats::find_puzzle(id);
    // The endless ones come at the end of their chapter.
    const coach::Puzzle* from = own != nullptr ? own
                                : chapter      ? &puzzles_of(*chapter).back()
                                               : &all.back();

    for (std::ptrdiff_t step = 1; step <= std::ssize(all); ++step) {
        const coach::Puzzle& puzzle = all[(from - all.data() + step) % std::ssize(all)];
        if (&puzzle != own && feats.of_puzzle(puzzle.id).stars == 0) return &puzzle;
    }
    return nullptr;
}

const coach::Puzzle* puzzle_to_play(const store::Feats& feats) {
    const coach::Puzzle* last = formats::find_puzzle(feats.last_puzzle);
    if (last != nullptr && feats.of_puzzle(last->id).stars == 0) return last;
    return next_after(feats.last_puzzle, feats);
}

}  // namespace sweeper::session
