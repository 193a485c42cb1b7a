#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/value/cells_by_kind.hpp"
#include "solver/value/information_gain.hpp"

namespace sweeper::solver {

// The covered cells near the play, each with figures about its surroundings that no turn or
// reflection of the board changes. Changing them calls for a new fit.
struct CellGraph {
    enum Kind : std::uint8_t { frontier, safe, rim, kinds };
    static constexpr int input_count = 24;
    using Inputs = std::array<float, input_count>;

    struct Node {
        Inputs inputs;
        std::array<int, 8> neighbours;  // 0 for none, else 1 + the index of a node
    };

    std::vector<Node> nodes;                  // by kind
    std::array<int, kinds + 1> starts{};      // of each kind, and the end
    std::vector<std::array<int, 8>> numbers;  // the nodes around each, counted as neighbours are
};

// Those of a cell's inputs that its neighbours alone decide.
CellGraph::Inputs surroundings_of(const Knowledge& knowledge, const Counter& counter, int site,
                                  const InformationGain& gain);

// It keeps only memory between calls.
class CellGraphBuilder {
public:
    // Needs an exact, weighed count with its proven cells decided.
    void build(const Knowledge& knowledge, const Counter& counter, const CellsByKind& kinds,
               Gains& gains, CellGraph& graph);

    // In the last graph, counted as neighbours are.
    int node_at(int site) const { return node_at_[site]; }

private:
    void list_cells(const Knowledge& knowledge, const CellsByKind& kinds, CellGraph& graph);
    void add_components(const Counter& counter, CellGraph& graph) const;
    void add_numbers(const Knowledge& knowledge, CellGraph& graph) const;
    void add_traps(const CellsByKind& kinds, CellGraph& graph) const;

    std::vector<int> sites_;    // by node
    std::vector<int> node_at_;  // by site, counted as neighbours are
};

}  // namespace sweeper::solver
