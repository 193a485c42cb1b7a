#pragma once

#include <atomic>

namespace sweeper {

// Shared between long work on one thread and whoever waits for it on another. It never changes
// the result of work that runs to its end.
struct Progress {
    std::atomic<bool> cancelled{false};
    std::atomic<float> done{0};  // from 0 to 1
};

}  // namespace sweeper
