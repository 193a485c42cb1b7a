#include "solver/value/cell_graph.hpp"

#include <algorithm>

#include "solver/value/level_off.hpp"

namespace sweeper::solver {
namespace {

enum Input : std::uint8_t {
    chance,
    doubt,
    density,
    unknown_around,
    interior_around,
    safe_around,
    unknown_beside,  // which share more neighbours with it than those at its corners
    mines_around,
    interior_all_mines,
    dead,
    news,
    clears,
    fills,
    combines,
    variance,
    numbers_of_two,
    numbers_of_three,
    wider_numbers,
    box_size,
    component_size,
    component_spread,
    in_trap,
    trap_wall,
    few_inside,
    inputs_in_all,
};
static_assert(inputs_in_all == CellGraph::input_count);

constexpr unsigned sides_of_a_square = 0b0101'1010;

}  // namespace

CellGraph::Inputs surroundings_of(const Knowledge& knowledge, const Counter& counter, int site,
                                  const InformationGain& gain) {
    const auto inside = static_cast<float>(counter.interior_chance());
    const auto own = static_cast<float>(counter.chance(knowledge, site));
    int interior = 0;
    int safe = 0;
    float mines = 0;
    float all_mines = 1;
    // Without a branch, as the processor could foresee none.
    for (const int step : knowledge.steps(site)) {
        const Fact fact = knowledge[site + step].fact;
        const bool is_unknown = fact == Fact::unknown;
        const int neighbour = is_unknown ? site + step : site;
        const int is_inside = static_cast<int>(is_unknown) &
                              static_cast<int>(!counter.frontier().contains(neighbour));
        interior += is_inside;
        safe += static_cast<int>(fact == Fact::safe);
        all_mines *= std::array{1.0F, inside}[is_inside];
        mines += static_cast<float>(is_unknown) * static_cast<float>(counter.chance(neighbour));
    }

    const Knowledge::Site cell = knowledge[site];
    CellGraph::Inputs inputs{};
    inputs[chance] = 3 * own;
    inputs[doubt] = 4 * own * (1 - own);
    inputs[unknown_around] = static_cast<float>(cell.unknown) / 3;
    inputs[interior_around] = static_cast<float>(interior) / 2;
    inputs[safe_around] = static_cast<float>(safe);
    inputs[unknown_beside] =
        static_cast<float>(direction_counts[cell.unknown_mask & sides_of_a_square]) / 2;
    inputs[mines_around] = mines;
    inputs[interior_all_mines] = all_mines;

    inputs[dead] = gain.is_dead() ? 1 : 0;
    inputs[news] = static_cast<float>(gain.news) / 3;
    inputs[clears] = 2 * gain.clears;
    inputs[fills] = 3 * gain.fills;
    inputs[combines] = 2 * gain.combines;
    inputs[variance] = 2 * gain.variance;
    return inputs;
}

void CellGraphBuilder::build(const Knowledge& knowledge, const Counter& counter,
                             const CellsByKind& kinds, Gains& gains, CellGraph& graph) {
    list_cells(knowledge, kinds, graph);
    const float inside = level_off(counter.interior_chance(), 0.2) * 3 - 2;
    const float scarce = 2 - level_off(counter.interior_cells(), 5);
    for (std::size_t index = 0; index < sites_.size(); ++index) {
        const int site = sites_[index];
        CellGraph::Node& node = graph.nodes[index];
        node.inputs = surroundings_of(knowledge, counter, site, gains[site]);
        node.inputs[density] = counter.interior_cells() > 0 ? inside : 0;
        node.inputs[few_inside] = scarce;
        const Sites::Steps& steps = knowledge.steps(site);
        for (int direction = 0; direction < 8; ++direction)
            node.neighbours[direction] = node_at_[site + steps[direction]];
    }
    add_components(counter, graph);
    add_numbers(knowledge, graph);
    add_traps(kinds, graph);
}

void CellGraphBuilder::list_cells(const Knowledge& knowledge, const CellsByKind& kinds,
                                  CellGraph& graph) {
    for (const int site : sites_) node_at_[site] = 0;
    sites_ = kinds.frontier;
    graph.starts[CellGraph::safe] = static_cast<int>(sites_.size());
    node_at_.resize(knowledge.reach());
    for (const int site : kinds.safe) {
        if (knowledge[site].unknown > 0) sites_.push_back(site);
        // Each of these becomes a node, and so loses its mark.
        knowledge.for_each_unknown_neighbour(site, [&](int next) { node_at_[next] = -1; });
    }
    graph.starts[CellGraph::rim] = static_cast<int>(sites_.size());
    // Cells along a bare edge are all alike, and the totals tell how many there are.
    for (const int site : kinds.rim) {
        const Knowledge::Site cell = knowledge[site];
        if (cell.unknown <= 3 || cell.need < 0 || node_at_[site] != 0) sites_.push_back(site);
    }
    graph.starts.back() = static_cast<int>(sites_.size());
    graph.nodes.resize(sites_.size());
    for (int index = 0; index < std::ssize(sites_); ++index) node_at_[sites_[index]] = index + 1;
}

void CellGraphBuilder::add_components(const Counter& counter, CellGraph& graph) const {
    for (const Component* component : counter.frontier().components()) {
        const std::span<const int> sites = component->sites();
        const float size = level_off(static_cast<double>(sites.size()), 8);
        const float spread = level_off(static_cast<double>(component->ways().size() - 1), 0.7);
        for (const Component::Box& box : component->boxes()) {
            for (const int site : sites.subspan(box.first_site, box.size)) {
                const int node = node_at_[site];
                if (node == 0 || node > graph.starts[CellGraph::safe]) continue;
                auto& inputs = graph.nodes[node - 1].inputs;
                inputs[box_size] = static_cast<float>(box.size - 1) / 2;
                inputs[component_size] = size;
                inputs[component_spread] = spread;
            }
        }
    }
}

void CellGraphBuilder::add_numbers(const Knowledge& knowledge, CellGraph& graph) const {
    graph.numbers.clear();
    for (const int number : knowledge.numbers()) {
        const auto unknown = knowledge[number].unknown;
        if (unknown == 0) continue;
        const Input width = unknown == 2   ? numbers_of_two
                            : unknown == 3 ? numbers_of_three
                                           : wider_numbers;
        int* next = graph.numbers.emplace_back().data();
        knowledge.for_each_unknown_neighbour(number, [&](int site) {
            *next++ = node_at_[site];
            graph.nodes[node_at_[site] - 1].inputs[width] += 0.7F;
        });
    }
}

void CellGraphBuilder::add_traps(const CellsByKind& kinds, CellGraph& graph) const {
    const auto add = [&](const SmallList& sites, Input input, float amount) {
        for (const int site : sites) {
            if (node_at_[site] != 0) graph.nodes[node_at_[site] - 1].inputs[input] += amount;
        }
    };
    for (const Trap& trap : kinds.traps) {
        add(trap.cells, in_trap, 6 * trap.chance / static_cast<float>(trap.cells.size()));
        add(trap.walls, trap_wall, 4 * trap.chance);
    }
}

}  // namespace sweeper::solver
