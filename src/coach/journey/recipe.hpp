#pragma once

#include <cstdint>

#include "engine/random.hpp"

namespace sweeper::coach::composer {

// What a search is asked for. With a chapter and an outline, it settles the puzzle.
struct Recipe {
    int mines = 1;
    int silent = 0;
    int given = 1;     // cells that may be open at the start; more are a fault
    int insights = 1;  // wanted; in the first and last chapters, turns that need the idea
    int dearest = 1;   // the most that one proof may cost
    int work = 1;      // in millions of the walker's steps
    Seed seed = 1;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

}  // namespace sweeper::coach::composer
