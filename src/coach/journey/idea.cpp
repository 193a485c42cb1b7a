#include "coach/journey/idea.hpp"

#include "coach/journey/walker.hpp"
#include "solver/count/counter.hpp"

namespace sweeper::coach::composer {
namespace {

// The walker knows only some proofs, so the solver has the last word.
bool needs_the_total(const Puzzle& puzzle) {
    const Layout& layout = puzzle.layout;
    solver::Position position(layout.grid(), layout.mines());
    for (int cell = 0; cell < layout.grid().cells(); ++cell) {
        if (layout.is_hole(cell)) position.cells[cell] = Cell::hole;
    }
    solver::Counter counter;
    int safe_left = layout.safe_cells();
    for (std::vector<int> safe = puzzle.given; !safe.empty();) {
        for (const int cell : safe) position.cells[cell] = layout.shown(cell);
        safe_left -= static_cast<int>(safe.size());
        safe.clear();
        solver::Knowledge knowledge(position);
        knowledge.deduce();
        knowledge.ignore_total(knowledge.unknown_cells());
        if (counter.count(knowledge, {}) != solver::Counter::Result::exact) return false;
        counter.weigh(knowledge);
        knowledge.for_each_cell([&](int cell, int site) {
            if (position.is_covered(cell) && counter.chance(knowledge, site) == 0)
                safe.push_back(cell);
        });
    }
    return safe_left > 0;
}

Puzzle with_every_number_shown(Puzzle puzzle) {
    for (int cell = 0; cell < puzzle.layout.grid().cells(); ++cell)
        puzzle.layout.set_muted(cell, false);
    return puzzle;
}

}  // namespace

bool needs_its_idea(const Puzzle& puzzle) {
    const Path path = path_of(puzzle);
    const Measures measures = measure(path);
    if (!path.solved || measures.ideas == 0) return false;
    if (puzzle.chapter == Chapter::counting) return needs_the_total(puzzle);
    if (puzzle.chapter == Chapter::silent_cells)
        return 2 * measure(path_of(with_every_number_shown(puzzle))).insights <= measures.insights;
    return true;
}

}  // namespace sweeper::coach::composer
