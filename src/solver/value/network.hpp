#pragma once

#include <array>
#include <vector>

#include "solver/value/cell_graph.hpp"
#include "solver/value/features.hpp"
#include "solver/value/units.hpp"

namespace sweeper::solver {

// All that the network is told of a position.
struct Sight {
    Features whole;
    CellGraph cells;
};

// A small neural network that estimates the chance of winning. It looks at each cell, then at each
// with its neighbours and with the cells that share a number with it, then at the whole.
struct Network {
    static constexpr std::size_t cell_width = 16;
    static constexpr std::size_t pool_width = CellGraph::kinds * cell_width;
    static constexpr std::size_t summary_width = feature_count + 2 * pool_width;
    static constexpr std::size_t first_width = 48;
    static constexpr std::size_t second_width = 16;
    static constexpr std::size_t last_width = second_width + feature_count + pool_width;
    static constexpr float pool_scale = 0.125F;

    // What every layer made of one position.
    struct Activity {
        struct Gathered {
            Units<cell_width> own;
            Units<cell_width> around;
            Units<cell_width> sharing;  // a number with it
        };

        std::vector<Units<cell_width>> alone;  // counted as a node's neighbours are
        std::vector<Gathered> gathered;
        std::vector<Units<cell_width>> together;
        Units<summary_width> summary;  // the features; each kind's sums, levelled off; its peaks
        Units<first_width> first;
        Units<last_width> last;  // the second layer; the features; each kind's sums
        float win_chance;
    };

    float run(const Sight& sight, Activity& activity) const;

    std::array<Layer<CellGraph::input_count, cell_width>, CellGraph::kinds> alone;
    std::array<Layer<3 * cell_width, cell_width>, CellGraph::kinds> together;
    Layer<summary_width, first_width> first;
    Layer<first_width, second_width> second;
    Units<last_width> last;
    float last_bias;
};

// Fitted to the solver's own games by tests/fitting.
const Network& fitted_network();

}  // namespace sweeper::solver
