#include "solver/value/network.hpp"

#include <algorithm>
#include <bit>

namespace sweeper::solver {
namespace {

constexpr std::size_t width = Network::cell_width;
using CellUnits = Units<width>;

void sum_of(const std::vector<CellUnits>& units, const std::array<int, 8>& nodes, float factor,
            float* sum) {
    const auto at = [&](int index) { return units[nodes[index]].data(); };
    combine<width>(
        sum, [=](auto... packs) { return (packs + ...) * factor; }, at(0), at(1), at(2), at(3),
        at(4), at(5), at(6), at(7));
}

void look_at_each_cell(const Network& network, const CellGraph& graph,
                       Network::Activity& activity) {
    for (int kind = 0; kind < CellGraph::kinds; ++kind) {
        for (int node = graph.starts[kind]; node < graph.starts[kind + 1]; ++node) {
            network.alone[kind].rectify(graph.nodes[node].inputs.data(),
                                        activity.alone[node + 1].data());
        }
    }
}

void gather(const CellGraph& graph, Network::Activity& activity) {
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        auto& [own, around, sharing] = activity.gathered[node];
        own = activity.alone[node + 1];
        sum_of(activity.alone, graph.nodes[node].neighbours, 2 * Network::pool_scale,
               around.data());
        sharing = {};
    }
    for (const std::array<int, 8>& nodes : graph.numbers) {
        CellUnits sum;
        sum_of(activity.alone, nodes, Network::pool_scale, sum.data());
        for (int at = 0; at < 8 && nodes[at] != 0; ++at)
            add_to(activity.gathered[nodes[at] - 1].sharing, sum.data());
    }
}

void look_at_cells_together(const Network& network, const CellGraph& graph, int kind,
                            Network::Activity& activity) {
    CellUnits sum{};
    CellUnits peak{};
    for (int node = graph.starts[kind]; node < graph.starts[kind + 1]; ++node) {
        float* const units = activity.together[node].data();
        network.together[kind].rectify(
            std::bit_cast<Units<3 * width>>(activity.gathered[node]).data(), units);
        add_to(sum, units, Network::pool_scale);
        combine<width>(peak.data(), larger, peak.data(), units);
    }
    const std::size_t at = feature_count + kind * width;
    std::ranges::copy(sum, &activity.last[Network::second_width + at]);
    std::ranges::copy(peak, &activity.summary[Network::pool_width + at]);
    combine<width>(
        &activity.summary[at], [](Pack units) { return 2 * units / (units + 2); }, sum.data());
}

}  // namespace

float Network::run(const Sight& sight, Activity& activity) const {
    const std::size_t nodes = sight.cells.nodes.size();
    if (activity.alone.size() <= nodes) {
        activity.alone.resize(nodes + 1);
        activity.gathered.resize(nodes);
        activity.together.resize(nodes);
    }
    look_at_each_cell(*this, sight.cells, activity);
    gather(sight.cells, activity);
    for (int kind = 0; kind < CellGraph::kinds; ++kind)
        look_at_cells_together(*this, sight.cells, kind, activity);

    std::ranges::copy(sight.whole, activity.summary.begin());
    first.rectify(activity.summary.data(), activity.first.data());
    second.rectify(activity.first.data(), activity.last.data());
    std::ranges::copy(sight.whole, &activity.last[second_width]);

    // Risks multiply, so the network adds up their logarithms.
    activity.win_chance = rough_exp(last_bias + dot(activity.last, last));
    return std::min(activity.win_chance, 1.0F);
}

const Network& fitted_network() {
    static const auto network = from_whole_weights<Network>(std::vector<int>{
#include "solver/value/network_weights.inc"
    });
    return network;
}

}  // namespace sweeper::solver
