#include "fitting/gradient.hpp"

#include <algorithm>
#include <bit>

#include "fitting/weights.hpp"

namespace sweeper::fitting {
namespace {

using solver::add_to;
using solver::CellGraph;
using solver::combine;
using solver::Layer;
using solver::Pack;
using solver::Units;

constexpr std::size_t width = solver::Network::cell_width;

template <std::size_t Inputs, std::size_t Outputs>
void turn(const Layer<Inputs, Outputs>& layer, Layer<Outputs, Inputs>& turned) {
    for (std::size_t in = 0; in < Inputs; ++in) {
        for (std::size_t out = 0; out < Outputs; ++out) turned.rows[out][in] = layer.rows[in][out];
    }
}

template <std::size_t Inputs, std::size_t Outputs>
Units<Outputs> pass_back(const Layer<Inputs, Outputs>& turned, const Units<Inputs>& errors) {
    Units<Outputs> passed;
    turned.run(errors.data(), passed.data(), [](Pack sum) { return sum; });
    return passed;
}

// No error passes through a unit that was cut off at zero.
template <std::size_t Size>
Units<Size> where_active(const float* units, const float* errors) {
    Units<Size> passed;
    combine<Size>(
        passed.data(), [](Pack unit, Pack error) { return unit > 0 ? error : Pack{}; }, units,
        errors);
    return passed;
}

}  // namespace

void Gradient::start(const Network& network) {
    sum_ = {};
    for (int kind = 0; kind < CellGraph::kinds; ++kind)
        turn(network.together[kind], together_[kind]);
    turn(network.first, first_);
    turn(network.second, second_);
    last_ = network.last;
}

void Gradient::add(const solver::Sight& sight, const Network::Activity& activity, float error) {
    add_to(sum_.last, activity.last.data(), error);
    sum_.last_bias += error;
    Units<Network::last_width> at_last{};
    add_to(at_last, last_.data(), error);
    const auto at_second =
        where_active<Network::second_width>(activity.last.data(), at_last.data());
    blame(sum_.second, activity.first, at_second);
    const auto at_first = where_active<Network::first_width>(activity.first.data(),
                                                             pass_back(second_, at_second).data());
    blame(sum_.first, activity.summary, at_first);
    const auto at_summary = pass_back(first_, at_first);

    at_alone_.assign(sight.cells.nodes.size() + 1, {});
    at_sharing_.resize(at_alone_.size());
    for (int kind = 0; kind < CellGraph::kinds; ++kind) {
        const std::size_t at = solver::feature_count + kind * width;
        CellUnits at_sum;
        combine<width>(
            at_sum.data(),
            [](Pack direct, Pack levelled, Pack unit) {
                return (direct + levelled * (1 - unit / 2) * (1 - unit / 2)) * Network::pool_scale;
            },
            &at_last[Network::second_width + at], &at_summary[at], &activity.summary[at]);
        add_together(sight.cells, activity, kind, at_sum, &at_summary[Network::pool_width + at]);
    }
    add_alone(sight.cells, activity);
}

void Gradient::add_together(const CellGraph& graph, const Network::Activity& activity, int kind,
                            const CellUnits& at_sum, const float* at_peak) {
    const float* const peak =
        &activity.summary[solver::feature_count + Network::pool_width + kind * width];
    CellUnits unclaimed;  // the first of several cells at a peak takes its error
    std::copy_n(at_peak, width, unclaimed.begin());
    for (int node = graph.starts[kind]; node < graph.starts[kind + 1]; ++node) {
        const float* const units = activity.together[node].data();
        CellUnits errors;
        combine<width>(
            errors.data(),
            [](Pack unit, Pack top, Pack error) { return unit == top ? error : Pack{}; }, units,
            peak, unclaimed.data());
        add_to(unclaimed, errors.data(), -1);
        add_to(errors, at_sum.data());
        errors = where_active<width>(units, errors.data());
        blame(sum_.together[kind], std::bit_cast<Units<3 * width>>(activity.gathered[node]),
              errors);

        const auto passed =
            std::bit_cast<Network::Activity::Gathered>(pass_back(together_[kind], errors));
        add_to(at_alone_[node + 1], passed.own.data());
        for (const int neighbour : graph.nodes[node].neighbours)
            add_to(at_alone_[neighbour], passed.around.data(), 2 * Network::pool_scale);
        at_sharing_[node + 1] = passed.sharing;
    }
}

void Gradient::add_alone(const CellGraph& graph, const Network::Activity& activity) {
    for (const std::array<int, 8>& nodes : graph.numbers) {
        CellUnits errors{};
        for (const int node : nodes) add_to(errors, at_sharing_[node].data());
        for (const int node : nodes) add_to(at_alone_[node], errors.data(), Network::pool_scale);
    }
    for (int kind = 0; kind < CellGraph::kinds; ++kind) {
        for (int node = graph.starts[kind]; node < graph.starts[kind + 1]; ++node) {
            blame(sum_.alone[kind], graph.nodes[node].inputs,
                  where_active<width>(activity.alone[node + 1].data(), at_alone_[node + 1].data()));
        }
    }
}

}  // namespace sweeper::fitting
