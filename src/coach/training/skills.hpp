#pragma once

#include "coach/proof/pattern.hpp"
#include "engine/random.hpp"
#include "play/event.hpp"

// How well the player knows each pattern, and which to practise next.
namespace sweeper::coach {

struct Review;

// Every pattern that is a proof has a drill.
constexpr int drill_count = static_cast<int>(Pattern::first_click);

constexpr bool has_drill(Pattern pattern) {
    return is_proof(pattern);
}

// One meeting with a pattern.
struct Attempt {
    enum class Result : std::uint8_t { quick, slow, missed };

    Pattern pattern = Pattern::one_one;
    Result result = Result::quick;
    bool in_game = false;  // rather than in a drill

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

struct Skill {
    static constexpr int first_need = 40;
    static constexpr int greatest_need = 100;

    int drills = 0;
    int right = 0;
    int slips_in_games = 0;
    int need = first_need;  // for practice: quick answers lower it, slow and wrong ones raise it

    friend bool operator==(const Skill&, const Skill&) = default;

    void record(const Attempt& attempt);
    bool is_new() const { return drills == 0 && slips_in_games == 0; }
    bool is_mastered() const;
    Message standing() const;
};

using Skills = std::array<Skill, drill_count>;

// Finding the pattern is slow if it takes longer than this.
Millis time_allowed(Pattern pattern);

// How an answer to a drill counts.
Attempt::Result result_of(Pattern pattern, bool right, Millis taken);

// The patterns that a game's player missed or was slow on, each once.
std::vector<Attempt> slips_in(const Review& review);

// The simplest pattern that has never been drilled, of those beyond `after` if that is given.
std::optional<Pattern> next_to_learn(const Skills& skills, std::optional<Pattern> after = {});

// Draws a pattern, the more likely the more it is needed. Of those that the player has never met,
// only the next to learn comes up.
Pattern pick_pattern(const Skills& skills, Random& random);

}  // namespace sweeper::coach
