#include "dealer/no_guess.hpp"

#include "dealer/playthrough.hpp"
#include "dealer/repair.hpp"
#include "engine/scatter.hpp"
#include "solver/count/analysis.hpp"

namespace sweeper::dealer {
namespace {

// Even from a corner one expert layout in ten passes, so a preset never needs this many.
constexpr int most_draws = 1000;

// The solver's steps are much smaller than the dealer's.
constexpr std::int64_t solver_work = 40'000'000;
constexpr std::int64_t steps_for_solver_work = 4'000'000;

// Whether random layouts pass often enough, or cost little enough, to wait for one.
constexpr bool is_worth_drawing(Grid grid, int mines) {
    return grid.cells() <= 64 || (grid.cells() <= 2000 && 100 * mines <= 21 * grid.cells());
}

// Whether the cell and the next one along `step` hold one mine that no number can ever place,
// because the three cells beyond each end are all mines or off the board.
bool is_coin_toss(const Layout& layout, Point at, Point step) {
    const Grid grid = layout.grid();
    const auto is_blind = [&](int along) {
        for (int across = -1; across <= 1; ++across) {
            const Point cell{at.x + along * step.x + across * step.y,
                             at.y + along * step.y + across * step.x};
            if (grid.contains(cell) && !layout.is_mine(grid.index(cell))) return false;
        }
        return true;
    };
    const Point next{at.x + step.x, at.y + step.y};
    return is_blind(-1) && is_blind(2) && grid.contains(next) && !layout.is_mine(grid.index(next));
}

// Nearly all such pairs lie against an edge, so the search looks no further in.
bool has_coin_toss_at_edge(const Layout& layout) {
    const Grid grid = layout.grid();
    const auto starts_at = [&](Point edge, Point inward) {
        const Point inner{edge.x + inward.x, edge.y + inward.y};
        if (layout.is_mine(grid.index(edge))) return is_coin_toss(layout, edge, inward);
        return grid.contains(inner) && layout.is_mine(grid.index(inner)) &&
               is_coin_toss(layout, inner, {-inward.x, -inward.y});
    };
    for (int x = 0; x < grid.width; ++x) {
        if (starts_at({x, 0}, {0, 1}) || starts_at({x, grid.height - 1}, {0, -1})) return true;
    }
    for (int y = 0; y < grid.height; ++y) {
        if (starts_at({0, y}, {1, 0}) || starts_at({grid.width - 1, y}, {-1, 0})) return true;
    }
    return false;
}

// Proved mines are shown as exploded, which saves the solver from proving them again.
solver::Position position_of(const Playthrough& play) {
    const Grid grid = play.grid();
    solver::Position position(grid, play.mines());
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            const int site = play.site_of({x, y});
            if (play.is_undecided(site)) continue;
            position.cells[grid.index({x, y})] =
                play.is_mine(site) ? Cell::exploded
                                   : number_cell(std::popcount(play.mines_around(site)));
        }
    }
    return position;
}

// Quick deductions do most of the work; the exact solver has the last word wherever they stall.
bool passes(const Layout& layout, Playthrough& play, WorkMeter& meter) {
    if (has_coin_toss_at_edge(layout)) return false;
    const Grid grid = layout.grid();
    if (!play.start([&](Point at) { return layout.is_mine(grid.index(at)); }, meter)) return false;
    while (play.deduce(meter) && !play.is_finished()) {
        const solver::Analysis analysis = solver::analyse(
            position_of(play), {.work = solver_work, .progress = &meter.progress()});
        meter.spend(analysis.exact ? grid.cells() : steps_for_solver_work);
        if (analysis.safe.empty()) return false;
        for (const int index : analysis.safe) play.decide(play.site_of(grid.point(index)));
        for (const int index : analysis.mines) play.decide(play.site_of(grid.point(index)));
    }
    return play.is_finished();
}

// Turning down whole layouts leaves every one that passes equally likely.
std::optional<Layout> draw_evenly(const Rules& rules, Point first, Random& random,
                                  WorkMeter& meter) {
    Playthrough play(rules.grid, first);
    for (int draw = 0; draw < most_draws && meter.spend(rules.mines); ++draw) {
        Layout layout = scatter(rules, first, random);
        if (passes(layout, play, meter)) return layout;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Layout> deal_no_guess(Grid grid, int mines, Point first, Random& random,
                                    Progress& progress) {
    if (!has_room_for_opening(grid, mines, first)) return std::nullopt;
    WorkMeter meter(grid, progress);
    if (is_worth_drawing(grid, mines)) {
        std::optional<Layout> layout =
            draw_evenly({.grid = grid, .mines = mines}, first, random, meter);
        if (layout) return layout;
    }
    return deal_by_repair(grid, mines, first, random, meter);
}

bool logic_finishes(const Layout& layout, Point first) {
    if (!layout.is_zero(layout.grid().index(first))) return false;
    Progress progress;
    WorkMeter meter(layout.grid(), progress);
    Playthrough play(layout.grid(), first);
    return passes(layout, play, meter);
}

}  // namespace sweeper::dealer
