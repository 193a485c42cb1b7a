#include "fitting/learner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sweeper::fitting {
namespace {

using solver::Network;

constexpr std::size_t kept_examples = 4'000'000;
constexpr std::size_t batch_size = 256;
constexpr std::size_t uses_per_example = 6;
constexpr std::size_t warm_up_steps = 2000;
// Errors count in proportion to the chance of winning, down to about this.
constexpr float least_scale = 0.1F;

// Adds one layer's gradient, and returns the error at its inputs.
template <std::size_t Inputs, std::size_t Outputs>
std::array<float, Inputs> backward(const std::array<float, Inputs>& inputs,
                                   const std::array<float, Outputs> errors, const float* weights,
                                   float* gradient) {
    std::array<float, Inputs> input_errors{};
    for (std::size_t in = 0; in < Inputs; ++in) {
        const float input = inputs[in];
        if (input == 0) continue;
        for (std::size_t out = 0; out < Outputs; ++out)
            gradient[in * Outputs + out] += input * errors[out];
        for (std::size_t out = 0; out < Outputs; ++out)
            input_errors[in] += weights[in * Outputs + out] * errors[out];
    }
    for (std::size_t out = 0; out < Outputs; ++out) gradient[Inputs * Outputs + out] += errors[out];
    return input_errors;
}

}  // namespace

void Learner::learn(const std::vector<Example>& examples, float rate) {
    for (const Example& example : examples) {
        squared_error_ +=
            std::pow(average_.run(example.features).win_chance - example.win_chance, 2);
        if (kept_.size() < kept_examples) kept_.emplace_back();
        kept_[seen_++ % kept_examples] = example;
    }
    while (steps_ * batch_size < seen_ * uses_per_example) step(rate);
}

double Learner::take_error() {
    const auto count = static_cast<double>(seen_ - std::exchange(seen_before_, seen_));
    return std::sqrt(std::exchange(squared_error_, 0) / count);
}

void Learner::add_gradient(const Example& example, Weights& gradient) const {
    const Network::Activity activity = network_.run(example.features);
    const float chance = activity.win_chance;
    const float error = (chance - example.win_chance) / (chance + least_scale);
    for (int i = 0; i < solver::feature_count; ++i) {
        gradient[Network::shortcut + i] += error * example.features[i];
    }
    const auto layer = [&](const auto& inputs, const auto& errors, int at) {
        return backward(inputs, errors, &network_.weights[at], &gradient[at]);
    };
    const auto second = layer(activity.second, std::array{error}, Network::output_layer);
    layer(example.features, layer(activity.first, second, Network::second_layer),
          Network::first_layer);
}

void Learner::step(float rate) {
    std::vector<Example> batch(batch_size);
    for (Example& example : batch) example = kept_[random_.below(static_cast<int>(kept_.size()))];
    Weights gradient{};
    for (const Example& example : batch) add_gradient(example, gradient);
    ++steps_;
    rate *= std::min(1.0F, static_cast<float>(steps_) / warm_up_steps);
    const float blend = std::max(0.0005F, 1 / (100 + 0.05F * static_cast<float>(steps_)));
    for (int i = 0; i < Network::size; ++i) {
        momentum_[i] += 0.1F * (gradient[i] + 1e-12F - momentum_[i]);
        energy_[i] += 0.002F * (gradient[i] * gradient[i] + 1e-8F - energy_[i]);
        network_.weights[i] -= rate * momentum_[i] / std::sqrt(energy_[i]);
        average_.weights[i] += blend * (network_.weights[i] - average_.weights[i]);
    }
}

Network random_network() {
    Random random(1);
    Network network{};
    for (int i = 0; i < Network::shortcut; ++i) {
        const double size = i < Network::output_layer ? 0.25 : 0.05;
        network.weights[i] = static_cast<float>(size * (2 * random.fraction() - 1));
    }
    network.weights[Network::shortcut - 1] = -0.7F;
    return network;
}

}  // namespace sweeper::fitting
