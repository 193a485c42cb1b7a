#include "solver/count/analysis.hpp"

#include "solver/count/counter.hpp"

namespace sweeper::solver {

Analysis analyse(const Position& position, const Budget& budget) {
    Knowledge knowledge(position);
    if (!knowledge.deduce()) return {};
    Counter counter;
    const Counter::Result result = counter.count(knowledge, budget);
    if (result == Counter::Result::impossible) return {};
    counter.weigh(knowledge);

    Analysis analysis{.possible = true, .exact = result == Counter::Result::exact};
    analysis.probabilities.resize(position.cells.size());
    knowledge.for_each_cell([&](int index, int site) {
        const double chance = counter.chance(knowledge, site);
        analysis.probabilities[index] = chance;
        if (!position.is_covered(index)) return;
        if (chance == 0) analysis.safe.push_back(index);
        if (chance == 1) analysis.mines.push_back(index);
    });
    return analysis;
}

}  // namespace sweeper::solver
