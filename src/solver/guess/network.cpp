#include "solver/guess/network.hpp"

#include <algorithm>

namespace sweeper::solver {
namespace {

// Summed row by row, so that vector instructions give the same bits as plain ones.
template <std::size_t Outputs, std::size_t Inputs>
std::array<float, Outputs> rectified_layer(const std::array<float, Inputs>& inputs,
                                           const float* weights) {
    std::array<float, Outputs> sums;
    std::copy_n(weights + Inputs * Outputs, Outputs, sums.begin());
    for (const float input : inputs) {
        if (input != 0) {
            for (std::size_t i = 0; i < Outputs; ++i) sums[i] += input * weights[i];
        }
        weights += Outputs;
    }
    for (float& sum : sums) sum = std::max(sum, 0.0F);
    return sums;
}

// Close to e^x; std::exp differs between platforms.
float rough_exp(float x) {
    float power = 1 + std::clamp(x, -12.0F, 0.5F) / 32;
    for (int i = 0; i < 5; ++i) power *= power;
    return power;
}

}  // namespace

Network::Activity Network::run(const Features& features) const {
    Activity activity;
    activity.first = rectified_layer<first_width>(features, &weights[first_layer]);
    activity.second = rectified_layer<second_width>(activity.first, &weights[second_layer]);
    // Risks multiply, so the network adds up their logarithms.
    float sum = weights[output_layer + second_width];
    for (int i = 0; i < second_width; ++i) sum += activity.second[i] * weights[output_layer + i];
    for (int i = 0; i < feature_count; ++i) sum += features[i] * weights[shortcut + i];
    activity.win_chance = rough_exp(sum);
    return activity;
}

const Network& fitted_network() {
    // Scaled at run time, as compilers limit the steps of a constant expression.
    static const Network network = [] {
        static constexpr std::array<int, Network::size> whole{
#include "solver/guess/network_weights.inc"
        };
        Network scaled{};
        for (int i = 0; i < Network::size; ++i) {
            scaled.weights[i] = static_cast<float>(whole[i]) * Network::weight_unit;
        }
        return scaled;
    }();
    return network;
}

}  // namespace sweeper::solver
