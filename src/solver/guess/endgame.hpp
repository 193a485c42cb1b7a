#pragma once

#include <cstdint>
#include <optional>

#include "solver/guess/region.hpp"

namespace sweeper::solver {

struct PerfectGuess {
    int site;
    double win_chance;  // of clearing the region
};

// Searches every way to play the region out. Gives nothing if that takes more than `work` steps.
std::optional<PerfectGuess> search_endgame(const Knowledge& knowledge, const Region& region,
                                           std::int64_t work);

}  // namespace sweeper::solver
