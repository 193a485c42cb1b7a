#pragma once

#include <vector>

#include "coach/journey/puzzle.hpp"
#include "coach/proof/hint.hpp"

namespace sweeper::composing {

struct CoachedPlay {
    std::vector<coach::Hint> hints;
    bool won = false;

    // Hints that try every arrangement, for want of an argument that a player could find.
    int by_cases() const;
    // The most numbers that one hint speaks of.
    int most_numbers() const;
};

// Plays the real game by the coach's hints, until it ends or the coach has to guess.
CoachedPlay play_by_hints(const coach::Puzzle& puzzle);

}  // namespace sweeper::composing
