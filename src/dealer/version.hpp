#pragma once

namespace sweeper::dealer {

// Raised whenever the same rules, seed and first click come to mean other mines. Whatever stores a
// seed in place of a board stores this with it.
constexpr int version = 1;

}  // namespace sweeper::dealer
