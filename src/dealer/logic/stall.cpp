#include "dealer/logic/stall.hpp"

#include <bit>

namespace sweeper::dealer {
namespace {

// The solver's steps are much smaller than the dealer's.
constexpr int solver_steps_per_step = 10;
constexpr int steps_for_any_count = 60;

}  // namespace

solver::Budget budget_for_a_stall(const WorkMeter& meter) {
    return {.work = 40'000'000, .progress = &meter.progress()};
}

solver::Position position_of(const Playthrough& play) {
    const Grid grid = play.grid();
    solver::Position position(grid, play.mines());
    for (int y = 0, index = 0; y < grid.height; ++y) {
        for (int x = 0, site = play.site_of({0, y}); x < grid.width; ++x, ++site, ++index) {
            if (play.is_undecided(site)) continue;
            position.cells[index] =
                play.is_open(site) ? number_cell(solver::direction_counts[play.mines_around(site)])
                : play.is_mine(site)  ? Cell::exploded
                : play.is_muted(site) ? Cell::silent
                                      : Cell::hole;
        }
    }
    return position;
}

bool StallSolver::count(const solver::Knowledge& knowledge) {
    const auto result = counter_.count(knowledge, budget_for_a_stall(meter_));
    exact_ = exact_ && result == solver::Counter::Result::exact;
    counter_.weigh(knowledge);
    return meter_.spend(steps_for_any_count + knowledge.grid().cells() +
                        counter_.work() / solver_steps_per_step);
}

bool StallSolver::solve(const Playthrough& play) {
    const solver::Knowledge& knowledge = knowledge_.emplace(position_of(play));
    exact_ = true;
    proven_.clear();
    if (!count(knowledge)) return false;

    bool any_safe = false;
    knowledge.for_each_cell([&](int /*index*/, int site) {
        if (!knowledge.is_unknown(site)) return;
        const double chance = counter_.chance(site);
        if (chance == 0 || chance == 1) proven_.push_back(site);
        any_safe = any_safe || chance == 0;
    });
    return any_safe;
}

bool StallSolver::has_safe_cell_without_total() {
    solver::Knowledge& knowledge = knowledge_.value();
    knowledge.ignore_total(knowledge.unknown_cells());
    count(knowledge);
    return std::any_of(proven_.begin(), proven_.end(),
                       [&](int site) { return counter_.chance(site) == 0; });
}

}  // namespace sweeper::dealer
