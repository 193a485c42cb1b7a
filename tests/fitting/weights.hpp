#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <fstream>
#include <stdexcept>
#include <string>

#include "engine/random.hpp"
#include "solver/value/units.hpp"

// What the fitting of either network needs.
namespace sweeper::fitting {

// Moves a network's weights against their gradients.
template <class Network>
class Adam {
public:
    explicit Adam(const Network& start) : latest_(start), average_(std::bit_cast<Weights>(start)) {}

    const Network& latest() const { return latest_; }
    // Of the recent steps, which is steadier than the latest.
    Network average() const { return std::bit_cast<Network>(average_); }
    std::size_t steps() const { return steps_; }

    void step(const Network& slopes, float rate) {
        constexpr float warm_up_steps = 1000;
        const auto steps = static_cast<float>(++steps_);
        rate *= std::min(1.0F, steps / warm_up_steps);
        const float blend = std::max(0.002F, 1 / (20 + 0.02F * steps));
        const auto gradient = std::bit_cast<Weights>(slopes);
        auto weights = std::bit_cast<Weights>(latest_);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            momentum_[i] += 0.1F * (gradient[i] + 1e-12F - momentum_[i]);
            energy_[i] += 0.002F * (gradient[i] * gradient[i] + 1e-8F - energy_[i]);
            weights[i] -= rate * momentum_[i] / std::sqrt(energy_[i]);
            average_[i] += blend * (weights[i] - average_[i]);
        }
        latest_ = std::bit_cast<Network>(weights);
    }

private:
    using Weights = solver::WeightsOf<Network>;

    Network latest_;
    Weights average_;
    Weights momentum_{};
    Weights energy_{};
    std::size_t steps_ = 0;
};

template <class Layer>
void scatter_weights(Layer& layer, double size, Random& random) {
    size /= std::sqrt(static_cast<double>(layer.rows.size()));
    for (auto& row : layer.rows) {
        for (float& weight : row) weight = static_cast<float>(size * (2 * random.fraction() - 1));
    }
    layer.biases.fill(0.1F);
}

// Adds one example's part to a layer's gradient.
template <std::size_t Inputs, std::size_t Outputs>
void blame(solver::Layer<Inputs, Outputs>& sum, const solver::Units<Inputs>& inputs,
           const solver::Units<Outputs> errors) {
    for (std::size_t in = 0; in < Inputs; ++in)
        solver::add_to(sum.rows[in], errors.data(), inputs[in]);
    solver::add_to(sum.biases, errors.data());
}

// As source text.
template <class Network>
void write_weights(const Network& network, const std::string& path) {
    std::ofstream file(path);
    file << "// Written by tests/fitting, in units of weight_unit.";
    int written = 0;
    for (const float weight : std::bit_cast<solver::WeightsOf<Network>>(network)) {
        file << (written++ % 14 == 0 ? "\n" : " ") << std::lround(weight / solver::weight_unit)
             << ',';
    }
    file << '\n';
    if (!file.flush()) throw std::runtime_error("cannot write " + path);
}

}  // namespace sweeper::fitting
