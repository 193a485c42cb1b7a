#pragma once

#include <vector>

#include "engine/random.hpp"
#include "fitting/example.hpp"
#include "fitting/gradient.hpp"
#include "fitting/weights.hpp"

namespace sweeper::fitting {

// Fits a network to the most recent examples.
class Learner {
public:
    explicit Learner(const solver::Network& start) : adam_(start) {}

    solver::Network network() const { return adam_.average(); }

    // Keeps the examples and trains a little.
    void learn(std::vector<Siblings> examples, float rate);

    // The root mean square error since the last call, on examples that it had not learnt yet.
    double take_error();

private:
    void measure(const std::vector<Siblings>& examples);
    void add_gradient(const Siblings& siblings);
    void step(float rate);

    Adam<solver::Network> adam_;
    Gradient gradient_;
    std::vector<solver::Network::Activity> activities_;
    std::vector<Siblings> kept_;
    std::size_t seen_ = 0;
    double squared_error_ = 0;
    double measured_ = 0;
    Random random_{1};
};

solver::Network random_network();

}  // namespace sweeper::fitting
