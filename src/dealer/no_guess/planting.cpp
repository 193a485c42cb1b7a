#include "dealer/no_guess/planting.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "dealer/logic/grade.hpp"
#include "dealer/no_guess/nook.hpp"
#include "dealer/no_guess/redraw.hpp"
#include "dealer/no_guess/repair.hpp"
#include "dealer/no_guess/spans.hpp"
#include "dealer/no_guess/stall_shape.hpp"
#include "engine/scatter.hpp"

namespace sweeper::dealer {
namespace {

constexpr std::int64_t steps_for_a_stall_per_cell = 10'000;
constexpr int steps_for_any_draw = 40;
constexpr int pushes_of_a_stall = 400;
constexpr int nooks_for_a_stall = 300;
constexpr int moves_to_weather = 2000;
constexpr int draws_for_the_end = 150;

// One attempt at a board.
class Planter {
public:
    Planter(const Rules& rules, Point first, Random& random, WorkMeter& meter, StallSolver& solver)
        : rules_(rules),
          random_(random),
          meter_(meter),
          solver_(solver),
          ground_(lay_ground(rules, first, random)),
          fresh_({ground_, first}),
          drawn_(fresh_),
          graded_(fresh_) {}

    // Finds a stall in the span that needs no mine total, and keeps all that is seen by then.
    bool plant(Span span) {
        // A nook needs room, so among hexagons even the least choosy span keeps its distance.
        constexpr int cells_between_stalls = 24;
        if (span.from > 0 || on_hexagons()) {
            const int gap = std::clamp(100 * cells_between_stalls / ground_.safe_cells(), 1, 8);
            span.from = std::max(span.from, (redraw_ ? redraw_->percent_open() : 0) + gap);
        }
        for (const std::int64_t end =
                 meter_.spent() + steps_for_a_stall_per_cell * ground_.safe_cells();
             meter_.spent() < end && draw();) {
            graded_ = drawn_;
            if (!(on_hexagons() ? finds_nook_in(span) : stalls_in(span) && is_worth_keeping()))
                continue;
            graded_.note_stall(true);
            redraw_.emplace(graded_, solver_.proven(), meter_);
            return true;
        }
        return false;
    }

    std::optional<Layout> finish(int draws) {
        for (; draws > 0 && draw(); --draws) {
            graded_ = drawn_;
            if (graded_.run_to_end(solver_, meter_) && graded_.grade() == rules_.difficulty)
                return graded_.play().layout(meter_);
        }
        return std::nullopt;
    }

    // The repair may undo a stall or add one.
    std::optional<Layout> finish_by_repair() {
        const Point first = graded_.play().first();
        std::optional<Layout> layout = graded_.play().layout(meter_);
        if (layout) layout = repair(*layout, first, random_, meter_);
        if (layout && grade_of(*layout, first, meter_) == rules_.difficulty) return layout;
        return std::nullopt;
    }

private:
    bool on_hexagons() const { return rules_.grid.kind == GridKind::hex; }

    bool draw() {
        meter_.spend(steps_for_any_draw);
        if (redraw_) {
            redraw_->draw(drawn_, random_, meter_);
            return !meter_.stopped();
        }
        drawn_ = fresh_;
        const Layout layout = scatter(ground_, rules_, fresh_.play().first(), random_);
        return meter_.spend(rules_.mines) && drawn_.play().start_with(layout, meter_);
    }

    bool stalls_in(Span span) {
        return graded_.run_to_stall(meter_) && graded_.percent_open() >= span.from &&
               graded_.percent_open() <= span.to;
    }

    bool is_worth_keeping() {
        Playthrough& play = graded_.play();
        meter_.spend(2 * play.stalled_count());
        return (!on_hexagons() || has_loop(play, play.stuck_numbers())) && solver_.solve(play) &&
               solver_.has_safe_cell_without_total() && solver_.exact() && opens_the_way() &&
               !has_pocket(play, play.stuck_numbers(), solver_.proven());
    }

    // Whether the proof leads on, in the layout at hand.
    bool opens_the_way() {
        const int fewest_cells_gained = std::min(10, ground_.safe_cells() / 20);
        GradedPlay onward = graded_;
        onward.take(solver_.proven());
        return !onward.run_to_stall(meter_) ||
               graded_.play().covered_safe() - onward.play().covered_safe() >= fewest_cells_gained;
    }

    // Whether a mine can come or go there without spoiling a planted stall.
    bool can_change(int site) const {
        return drawn_.play().is_undecided(site) && (!redraw_ || redraw_->is_unseen(site));
    }

    // Hexagons seldom stall once play is under way. Moving covered mines spoils no proof,
    // so play can go from one stall to the next, a few cells at a time.
    bool push_into(Span span) {
        const Grid grid = rules_.grid;
        for (int tries = 0; graded_.percent_open() < span.from; ++tries) {
            Playthrough& play = graded_.play();
            if (tries == pushes_of_a_stall || play.stuck_numbers().empty() || !meter_.spend(20))
                return false;
            const int number = play.take_stalled(random_.below(play.stalled_count()));
            const int near = number + play.places().steps(number)[random_.below(8)];
            const int far = play.site_of(grid.point(random_.below(grid.cells())));
            if (!play.is_undecided(near) || !play.is_undecided(far) || !can_change(near) ||
                !can_change(far) || play.is_mine(near) == play.is_mine(far))
                continue;

            GradedPlay before = graded_;
            for (const int site : {near, far}) play.flip(site);
            if (stalls_in({0, span.to}) && !has_pocket(play, play.stuck_numbers(), {})) {
                for (const int site : {near, far}) drawn_.play().flip(site);
            } else {
                graded_ = std::move(before);
            }
        }
        return true;
    }

    bool finds_nook_in(Span span) {
        if (!stalls_in({0, span.to}) || !push_into(span)) return false;
        if (is_worth_keeping()) return true;
        Playthrough stalled = graded_.play();
        if (stalled.stuck_numbers().empty() || has_pocket(stalled, stalled.stuck_numbers(), {}))
            return false;
        const auto is_free = [&](int site) { return can_change(site); };
        for (int tries = 0; tries < nooks_for_a_stall && meter_.spend(30); ++tries) {
            graded_ = drawn_;
            if (!draw_nook(stalled, graded_.play(), is_free, random_)) continue;
            GradedPlay with_nook = graded_;
            if (!stalls_in(span) || !is_worth_keeping()) continue;
            drawn_ = std::move(with_nook);
            return weather(span);
        }
        return false;
    }

    // A nook is always drawn alike. Random moves that leave the stall worth keeping wear it into
    // one of the many forms that chance would have given it.
    bool weather(Span span) {
        const auto holds = [&] {
            graded_ = drawn_;
            return stalls_in(span) && is_worth_keeping();
        };
        Playthrough& play = drawn_.play();
        std::vector<int> proven = solver_.proven();
        for (int tries = 0; tries < moves_to_weather && meter_.spend(8); ++tries) {
            const Point middle =
                play.point_of(proven[random_.below(static_cast<int>(proven.size()))]);
            const auto site_within = [&](int reach) {
                const Point way{random_.below(2 * reach + 1) - reach,
                                random_.below(2 * reach + 1) - reach};
                return play.site_of(rules_.grid.moved(middle, way).value_or(play.first()));
            };
            const std::array sites{site_within(3), site_within(8)};
            if (!can_change(sites[0]) || !can_change(sites[1]) ||
                play.is_mine(sites[0]) == play.is_mine(sites[1]))
                continue;
            for (const int site : sites) play.flip(site);
            if (holds()) {
                proven = solver_.proven();
            } else {
                for (const int site : sites) play.flip(site);
            }
        }
        return holds();
    }

    const Rules& rules_;
    Random& random_;
    WorkMeter& meter_;
    StallSolver& solver_;
    Layout ground_;
    GradedPlay fresh_;
    GradedPlay drawn_;   // the layout in hand, just past the last planted stall
    GradedPlay graded_;  // the same, played on
    std::optional<Redraw> redraw_;
};

}  // namespace

std::int64_t budget_for_a_grade(Grid grid) {
    constexpr std::int64_t most_steps_per_cell = 600'000;
    return std::min(4 * WorkMeter::usual_budget(grid), most_steps_per_cell * grid.cells());
}

std::optional<Layout> plant_stalls(const Rules& rules, Point first, Random& random,
                                   WorkMeter& meter) {
    const bool is_large = rules.grid.cells() > most_cells_with_spread_stalls;
    StallSolver solver(meter);
    for (int attempt = 0; !meter.stopped(); ++attempt) {
        Planter planter(rules, first, random, meter, solver);
        // Attempts on a dense board are dear, so the work spent counts too.
        const int stage =
            std::max(attempt, static_cast<int>(meter.spent() * 3 * last_choosy_attempt /
                                               budget_for_a_grade(rules.grid)));
        const std::vector<Span> spans = spans_for(rules, stage, random);
        if (!std::all_of(spans.begin(), spans.end(),
                         [&](Span span) { return planter.plant(span); }))
            continue;
        std::optional<Layout> layout = planter.finish(is_large ? 1 : draws_for_the_end);
        if (!layout && (is_large || stage >= pure_attempts)) layout = planter.finish_by_repair();
        if (layout) return layout;
    }
    return std::nullopt;
}

}  // namespace sweeper::dealer
