#pragma once

#include "coach/training/drill.hpp"

// One plain position for each pattern that has a drill, to teach it by.
namespace sweeper::coach {

Drill example_of(Pattern pattern);

// The idea in words, and then the example's proof.
std::vector<Step> teach(const Drill& example);

// A whole proof at a glance: the numbers to look at and what they give, with no words.
Step gist_of(const Hint& proof);

// The part of the example that shows the pattern, marked as on the first page of teach().
struct Excerpt {
    Board board;
    Step marks;
};

Excerpt excerpt_of(Pattern pattern);

// The lesson's board after its first flag.
Excerpt excerpt_of_lesson();

}  // namespace sweeper::coach
