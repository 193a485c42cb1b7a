#pragma once

#include "solver/value/network.hpp"

namespace sweeper::solver {

// Shows positions to a network. It keeps only memory between calls.
class Judge {
public:
    explicit Judge(const Network& network) : network_(network) {}

    // Needs an exact, weighed count with its proven cells decided, and a cell still unknown.
    double win_chance(const Knowledge& knowledge, const Counter& counter,
                      const CellsByKind& kinds) {
        gains_.start(knowledge, counter);
        sight_.whole = features_of(knowledge, counter, kinds, gains_);
        builder_.build(knowledge, counter, kinds, gains_, sight_.cells);
        return network_.run(sight_, activity_);
    }

    // The rest are of the last position.
    const Sight& sight() const { return sight_; }
    const Network::Activity& activity() const { return activity_; }
    int node_at(int site) const { return builder_.node_at(site); }
    const InformationGain& gain_at(int site) { return gains_[site]; }

    // Of any unknown cell, as if it were a node.
    CellGraph::Inputs inputs_at(const Knowledge& knowledge, const Counter& counter, int site) {
        const int node = node_at(site);
        return node != 0 ? sight_.cells.nodes[node - 1].inputs
                         : surroundings_of(knowledge, counter, site, gains_[site]);
    }

private:
    const Network& network_;
    Gains gains_;
    CellGraphBuilder builder_;
    Sight sight_{};
    Network::Activity activity_{};
};

}  // namespace sweeper::solver
