#pragma once

#include <array>

#include "solver/guess/features.hpp"

namespace sweeper::solver {

// A small neural network that estimates the chance of winning from a position's features.
struct Network {
    static constexpr int first_width = 48;
    static constexpr int second_width = 16;

    // Where each block starts in `weights`. A layer holds a row for each input, then the biases.
    static constexpr int first_layer = 0;
    static constexpr int second_layer = first_layer + (feature_count + 1) * first_width;
    static constexpr int output_layer = second_layer + (first_width + 1) * second_width;
    static constexpr int shortcut = output_layer + second_width + 1;  // features to output
    static constexpr int size = shortcut + feature_count;

    static constexpr float weight_unit = 0x1p-13F;  // of the stored weights

    struct Activity {
        std::array<float, first_width> first;
        std::array<float, second_width> second;
        float win_chance;
    };

    Activity run(const Features& features) const;

    std::array<float, size> weights;
};

// Fitted to the player's own games by tests/fitting.
const Network& fitted_network();

}  // namespace sweeper::solver
