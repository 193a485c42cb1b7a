#pragma once

namespace sweeper::solver {

// Follows value / scale at first and never passes 2, so large boards stay in the fitted range.
constexpr float level_off(double value, double scale) {
    return static_cast<float>(2 * value / (value + 2 * scale));
}

}  // namespace sweeper::solver
