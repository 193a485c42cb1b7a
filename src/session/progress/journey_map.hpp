#pragma once

#include <span>
#include <string>
#include <string_view>

#include "coach/journey/puzzle.hpp"
#include "play/setup.hpp"
#include "store/profile/feats.hpp"

// Where a player stands in the journey, and where the way leads from there.
namespace sweeper::session {

constexpr int chapter_count = coach::chapter_names.size();

// In the order of play.
std::span<const coach::Puzzle> puzzles_of(coach::Chapter chapter);

// What all of a chapter's endless puzzles are called.
std::string endless_id(coach::Chapter chapter);

// Nothing for a puzzle that this version does not have.
std::optional<coach::Chapter> chapter_of(std::string_view id);

play::Setup setup_of(const coach::Puzzle& puzzle);

struct Tally {
    int puzzles = 0;
    int cleared = 0;
    int stars = 0;

    int all_stars() const { return puzzles * store::most_stars; }
    float share_of_stars() const {
        return static_cast<float>(stars) / static_cast<float>(all_stars());
    }
};

Tally tally_of(std::span<const coach::Puzzle> puzzles, const store::Feats& feats);

// So many of one chapter open the next. Nobody has to wait for that: seeing its idea opens it too.
constexpr int clears_to_go_on = 6;
bool is_open(coach::Chapter chapter, const store::Feats& feats);

// The first that is not cleared after this one, going round; null if all the others are.
const coach::Puzzle* next_after(std::string_view id, const store::Feats& feats);

// The one to go on with: the last that was begun, or the next once that is cleared.
const coach::Puzzle* puzzle_to_play(const store::Feats& feats);

}  // namespace sweeper::session
