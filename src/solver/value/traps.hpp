#pragma once

#include <vector>

#include "solver/count/counter.hpp"

namespace sweeper::solver {

// Two or four cells that will end as a 50/50 if the mines around them fall a certain way.
struct Trap {
    SmallList cells;
    SmallList walls;  // unknown cells that have to be mines
    float chance;     // an estimate
};

// Appends the likely traps whose top left cell is the unknown `site`. Needs a weighed count of the
// knowledge, which it leaves as it was.
void find_traps(Knowledge& knowledge, const Counter& counter, int site, std::vector<Trap>& traps);

}  // namespace sweeper::solver
