#include "solver/count/sample.hpp"

#include "solver/count/counter.hpp"

namespace sweeper::solver {

Sample sample_layout(const Position& position, std::span<const ForcedCell> forced, Random& random,
                     const Budget& budget) {
    Knowledge knowledge(position);
    for (const auto [index, mine] : forced) {
        const int site = knowledge.site_of(index);
        if (knowledge.is_unknown(site)) knowledge.decide(site, mine);
        if ((knowledge[site].fact == Fact::mine) != mine) return {};
    }
    if (!knowledge.deduce()) return {};
    Counter counter;
    const Counter::Result result = counter.count(knowledge, budget);
    if (result != Counter::Result::exact) {
        return {.over_budget = result == Counter::Result::over_budget};
    }

    Layout layout(position.grid);
    knowledge.for_each_cell([&](int index, int site) {
        if (knowledge[site].fact == Fact::mine) layout.set_mine(index);
    });
    for (const int site : counter.draw(knowledge, random))
        layout.set_mine(knowledge.index_of(site));
    return {std::move(layout)};
}

}  // namespace sweeper::solver
