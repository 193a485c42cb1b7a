#pragma once

#include <cstdint>

#include "base/progress.hpp"

namespace sweeper::solver {

// How much one count may cost. It is never time, so every machine gives the same answer.
struct Budget {
    std::int64_t work = 400'000'000;     // steps, each about one multiplication and addition
    std::int64_t memory = 256LL << 20;   // bytes of counting tables
    const Progress* progress = nullptr;  // cancelling it spends the budget at once

    bool cancelled() const { return progress != nullptr && progress->cancelled; }
};

}  // namespace sweeper::solver
