#include "fitting/learner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sweeper::fitting {
namespace {

using solver::Network;

constexpr std::size_t kept_examples = 400'000;
constexpr std::size_t batch_size = 128;
constexpr std::size_t uses_per_example = 3;
// Errors count in proportion to the chance of winning, down to about this.
constexpr float least_scale = 0.1F;
// How much of the error that siblings share is left out.
constexpr float shared_error_forgiven = 0.5F;

}  // namespace

void Learner::learn(std::vector<Siblings> examples, float rate) {
    measure(examples);
    for (Siblings& siblings : examples) {
        if (kept_.size() < kept_examples) kept_.emplace_back();
        kept_[seen_++ % kept_examples] = std::move(siblings);
    }
    while (adam_.steps() * batch_size < seen_ * uses_per_example) step(rate);
}

void Learner::measure(const std::vector<Siblings>& examples) {
    constexpr std::size_t one_in = 8;
    const Network average = network();
    Network::Activity activity;
    for (std::size_t at = 0; at < examples.size(); at += one_in) {
        for (const Example& example : examples[at]) {
            const float error = average.run(example.sight, activity) - example.win_chance;
            squared_error_ += example.weight * error * error;
            measured_ += example.weight;
        }
    }
}

double Learner::take_error() {
    return std::sqrt(std::exchange(squared_error_, 0) / std::exchange(measured_, 0));
}

void Learner::add_gradient(const Siblings& siblings) {
    activities_.resize(std::max(activities_.size(), siblings.size()));
    const auto error_of = [&](std::size_t at) {
        const float chance = activities_[at].win_chance;
        return (chance - siblings[at].win_chance) / (chance + least_scale);
    };
    float shared = 0;
    for (std::size_t at = 0; at < siblings.size(); ++at) {
        adam_.latest().run(siblings[at].sight, activities_[at]);
        shared += error_of(at) / static_cast<float>(siblings.size());
    }
    const float forgiven = siblings.size() > 1 ? shared * shared_error_forgiven : 0;
    for (std::size_t at = 0; at < siblings.size(); ++at) {
        gradient_.add(siblings[at].sight, activities_[at],
                      (error_of(at) - forgiven) * siblings[at].weight);
    }
}

void Learner::step(float rate) {
    gradient_.start(adam_.latest());
    for (std::size_t i = 0; i < batch_size; ++i)
        add_gradient(kept_[random_.below(static_cast<int>(kept_.size()))]);
    adam_.step(gradient_.sum(), rate);
}

Network random_network() {
    Random random(1);
    Network network{};
    for (auto& layer : network.alone) scatter_weights(layer, 2, random);
    for (auto& layer : network.together) scatter_weights(layer, 2, random);
    scatter_weights(network.first, 1.5, random);
    scatter_weights(network.second, 1.5, random);
    for (float& weight : network.last) weight = static_cast<float>(random.fraction() - 0.5) / 64;
    network.last_bias = -0.7F;
    return network;
}

}  // namespace sweeper::fitting
