#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "base/dates.hpp"
#include "base/duration.hpp"
#include "formats/json/json.hpp"

namespace sweeper::store {

constexpr int most_stars = 3;

// The best of all attempts at a puzzle, or at a chapter's endless ones.
struct PuzzleResult {
    int stars = 0;
    int clears = 0;
    std::optional<Millis> best;

    friend bool operator==(const PuzzleResult&, const PuzzleResult&) = default;
};

struct DailyResult {
    // The first clear is the one that stands.
    struct Clear {
        int attempt = 1;
        Millis time = 0;
        int hits = 0;
        bool helped = false;

        friend bool operator==(const Clear&, const Clear&) = default;
        friend bool operator<(const Clear& one, const Clear& other) {
            return std::tie(one.attempt, one.time, one.hits, one.helped) <
                   std::tie(other.attempt, other.time, other.hits, other.helped);
        }
    };

    int attempts = 0;
    std::optional<Clear> clear;

    friend bool operator==(const DailyResult&, const DailyResult&) = default;
};

// What the player has done in the journey and on the daily boards, and the badges that it won.
// Everything goes by name, so a later version's puzzles and badges are kept.
struct Feats {
    std::map<std::string, PuzzleResult, std::less<>> puzzles;
    std::set<std::string, std::less<>> chapters_shown;
    std::string last_puzzle;
    std::map<Day, DailyResult> days;
    std::set<std::string, std::less<>> badges;

    friend bool operator==(const Feats&, const Feats&) = default;

    PuzzleResult of_puzzle(std::string_view id) const;
    DailyResult of_day(Day day) const;

    // Keeps the better of each result, so that adding the same twice changes nothing.
    void add(const Feats& more);
};

// Both work on the object of learning.json. The names of unusable members are added to `unusable`.
Feats read_feats(const formats::Json& file, std::vector<std::string>& unusable);
void write_feats(formats::Json& file, const Feats& feats);

}  // namespace sweeper::store
