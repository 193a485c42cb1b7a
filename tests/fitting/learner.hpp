#pragma once

#include <vector>

#include "engine/random.hpp"
#include "solver/guess/network.hpp"

namespace sweeper::fitting {

struct Example {
    solver::Features features;
    float win_chance;
};

// Fits a network to the most recent examples, with Adam.
class Learner {
public:
    explicit Learner(const solver::Network& start) : network_(start), average_(start) {}

    // A running average of the weights, which is steadier than the latest.
    const solver::Network& network() const { return average_; }

    // Keeps the examples and trains a little.
    void learn(const std::vector<Example>& examples, float rate);

    // The root mean square error on the examples since the last call, before it learnt them.
    double take_error();

private:
    using Weights = std::array<float, solver::Network::size>;

    void add_gradient(const Example& example, Weights& gradient) const;
    void step(float rate);

    solver::Network network_;
    solver::Network average_;
    Weights momentum_{};
    Weights energy_{};
    std::vector<Example> kept_;
    std::size_t seen_ = 0;
    std::size_t steps_ = 0;
    double squared_error_ = 0;
    std::size_t seen_before_ = 0;
    Random random_{1};
};

solver::Network random_network();

}  // namespace sweeper::fitting
