#include "dealer/logic/grade.hpp"

namespace sweeper::dealer {
namespace {

constexpr int stalls_of_evil = 3;

}  // namespace

int GradedPlay::percent_open() const {
    const std::int64_t open = play_.safe_cells() - play_.covered_safe();
    return static_cast<int>(100 * open / play_.safe_cells());
}

bool GradedPlay::run_to_stall(WorkMeter& meter) {
    if (!play_.deduce_alone(meter) || is_over()) return false;
    singles_ran_out_ = true;
    return play_.deduce(meter) && !is_over();
}

void GradedPlay::note_stall(bool without_total) {
    ++stalls_;
    had_early_chain_ = had_early_chain_ || (without_total && is_early());
}

void GradedPlay::take(const std::vector<int>& proven) {
    for (const int site : proven) play_.decide(site);
}

bool GradedPlay::run_to_end(StallSolver& solver, WorkMeter& meter) {
    while (run_to_stall(meter)) {
        if (!solver.solve(play_)) return false;
        note_stall(!had_early_chain_ && is_early() && solver.has_safe_cell_without_total());
        if (!solver.exact()) return false;
        take(solver.proven());
    }
    return !meter.stopped();
}

Difficulty GradedPlay::grade() const {
    if (stalls_ == 0) return singles_ran_out_ ? Difficulty::medium : Difficulty::easy;
    return stalls_ >= stalls_of_evil && had_early_chain_ ? Difficulty::evil : Difficulty::hard;
}

std::optional<Difficulty> grade_of(const Layout& layout, Point first, WorkMeter& meter) {
    GradedPlay graded({layout, first});
    StallSolver solver(meter);
    if (!graded.play().start_with(layout, meter) || !graded.run_to_end(solver, meter))
        return std::nullopt;
    return graded.grade();
}

}  // namespace sweeper::dealer
