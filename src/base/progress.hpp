#pragma once

#include <atomic>
#include <functional>

namespace sweeper {

// Shared between long work on one thread and whoever waits for it on another. It never changes
// the result of work that runs to its end.
struct Progress {
    std::atomic<bool> cancelled{false};
    std::atomic<float> done{0};  // from 0 to 1
};

// Slow work that owns all it needs, so that it can run on any thread.
template <class Answer>
using Work = std::function<Answer(Progress&)>;

}  // namespace sweeper
