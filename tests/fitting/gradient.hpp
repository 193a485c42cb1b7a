#pragma once

#include <vector>

#include "solver/value/network.hpp"

namespace sweeper::fitting {

// Adds up how a network's errors change with each of its weights.
class Gradient {
public:
    // Starts again from zero. The network has to stay as it is until the next call.
    void start(const solver::Network& network);

    // `error` is the loss's slope against the logarithm of the chance of winning.
    void add(const solver::Sight& sight, const solver::Network::Activity& activity, float error);

    const solver::Network& sum() const { return sum_; }

private:
    using Network = solver::Network;
    using CellUnits = solver::Units<Network::cell_width>;
    template <std::size_t Inputs, std::size_t Outputs>
    using Turned = solver::Layer<Outputs, Inputs>;

    void add_together(const solver::CellGraph& graph, const Network::Activity& activity, int kind,
                      const CellUnits& at_sum, const float* at_peak);
    void add_alone(const solver::CellGraph& graph, const Network::Activity& activity);

    Network sum_{};
    // The layers as errors pass back through them.
    std::array<Turned<3 * Network::cell_width, Network::cell_width>, solver::CellGraph::kinds>
        together_{};
    Turned<Network::summary_width, Network::first_width> first_{};
    Turned<Network::first_width, Network::second_width> second_{};
    solver::Units<Network::last_width> last_{};
    std::vector<CellUnits> at_alone_;
    std::vector<CellUnits> at_sharing_;
};

}  // namespace sweeper::fitting
