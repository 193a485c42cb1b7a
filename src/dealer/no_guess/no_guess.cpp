#include "dealer/no_guess/no_guess.hpp"

#include "dealer/logic/stall.hpp"
#include "dealer/no_guess/coin_toss.hpp"
#include "dealer/no_guess/repair.hpp"
#include "engine/scatter.hpp"
#include "solver/count/analysis.hpp"

namespace sweeper::dealer {
namespace {

// Even from a corner one expert layout in ten passes, so a preset never needs this many.
constexpr int most_draws = 1000;

constexpr std::int64_t steps_for_solver_work = 4'000'000;

// Whether random layouts pass often enough, or cost little enough, to wait for one.
constexpr bool is_worth_drawing(int cells, int mines) {
    return cells <= 64 || (cells <= 2000 && 100 * mines <= 21 * cells);
}

// Quick deductions do most of the work; the exact solver has the last word wherever they stall.
bool passes(const Layout& layout, Playthrough& play, WorkMeter& meter) {
    if (has_coin_toss_at_edge(layout)) return false;
    const Grid grid = layout.grid();
    if (!play.start_with(layout, meter)) return false;
    while (play.deduce(meter) && !play.is_finished()) {
        const solver::Analysis analysis =
            solver::analyse(position_of(play), budget_for_a_stall(meter));
        meter.spend(analysis.exact ? grid.cells() : steps_for_solver_work);
        if (analysis.safe.empty()) return false;
        for (const int index : analysis.safe) play.decide(play.site_of(grid.point(index)));
        for (const int index : analysis.mines) play.decide(play.site_of(grid.point(index)));
    }
    return play.is_finished();
}

// Turning down whole layouts leaves every one that passes equally likely.
std::optional<Layout> draw_evenly(const Layout& ground, const Rules& rules, Point first,
                                  Random& random, WorkMeter& meter) {
    Playthrough play(ground, first);
    for (int draw = 0; draw < most_draws && meter.spend(rules.mines); ++draw) {
        Layout layout = scatter(ground, rules, first, random);
        if (passes(layout, play, meter)) return layout;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Layout> deal_no_guess(const Rules& rules, Point first, Random& random,
                                    Progress& progress) {
    if (!has_room_for_opening(rules, first)) return std::nullopt;
    const Layout ground = lay_ground(rules, first, random);
    WorkMeter meter(WorkMeter::usual_budget(rules.grid) * (ground.muted() > 0 ? 2 : 1), progress);
    if (is_worth_drawing(ground.safe_cells(), rules.mines)) {
        if (std::optional<Layout> layout = draw_evenly(ground, rules, first, random, meter))
            return layout;
    }
    return deal_by_repair(ground, rules.mines, first, Reach::two_numbers, random, meter);
}

bool logic_finishes(const Layout& layout, Point first) {
    if (!layout.is_zero(layout.grid().index(first))) return false;
    Progress progress;
    WorkMeter meter(layout.grid(), progress);
    Playthrough play(layout, first);
    return passes(layout, play, meter);
}

}  // namespace sweeper::dealer
