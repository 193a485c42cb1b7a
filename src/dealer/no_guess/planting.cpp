#include "dealer/no_guess/planting.hpp"

#include <algorithm>
#include <vector>

#include "dealer/logic/grade.hpp"
#include "dealer/no_guess/nook.hpp"
#include "dealer/no_guess/repair.hpp"
#include "dealer/no_guess/stall_shape.hpp"
#include "engine/scatter.hpp"

namespace sweeper::dealer {
namespace {

constexpr std::int64_t steps_for_a_stall_per_cell = 10'000;
constexpr int pushes_of_a_stall = 400;
constexpr int nooks_for_a_stall = 100;
constexpr int draws_for_the_end = 150;
// On a larger board, play goes round whatever stops it until nearly all is open.
constexpr int most_cells_with_spread_stalls = 1200;
// The attempts that hold out for a board with no repair in it.
constexpr int pure_attempts = 6;
// The spans widen with each attempt after those, until with this one any stall will do.
constexpr int last_choosy_attempt = 24;

// Where a stall is wanted, in per cent of the safe cells open.
struct Span {
    int from;
    int to;
};

// The layouts that a player at a stall cannot tell apart.
class Redraw {
public:
    Redraw(GradedPlay stalled, std::vector<int> proven, const WorkMeter& meter)
        : stalled_(std::move(stalled)),
          proven_(std::move(proven)),
          knowledge_(position_of(stalled_.play())),
          wanted_(knowledge_.sites()) {
        counter_.count(knowledge_, budget_for_a_stall(meter));
        knowledge_.for_each_cell([&](int /*index*/, int site) {
            if (knowledge_.is_unknown(site)) hidden_.push_back(site);
        });
    }

    int percent_open() const { return stalled_.percent_open(); }
    // Whether a mine can come or go there without changing a number that is seen.
    bool is_unseen(int site) const {
        return knowledge_.is_unknown(site) && !counter_.frontier().contains(site);
    }

    // One of them, played past the stall.
    void draw(GradedPlay& graded, Random& random, WorkMeter& meter) {
        graded = stalled_;
        for (const int site : counter_.draw(knowledge_, random)) wanted_[site] = true;
        for (const int site : hidden_) {
            if (graded.play().is_mine(site) != wanted_[site]) graded.play().flip(site);
            wanted_[site] = false;
        }
        graded.take(proven_);
        meter.spend(std::ssize(hidden_) + knowledge_.sites() / 8);
    }

private:
    GradedPlay stalled_;
    std::vector<int> proven_;
    solver::Knowledge knowledge_;
    solver::Counter counter_;
    std::vector<int> hidden_;
    std::vector<bool> wanted_;
};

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
        constexpr int fewest_cells_gained = 10;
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
            if (draw_nook(stalled, graded_.play(), is_free, random_) && stalls_in(span) &&
                is_worth_keeping())
                return true;
        }
        return false;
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

// One for each stall, at a random place in its own part of the game. Stalls come most easily at the
// start and at the end, so the spans of later attempts reach out toward those.
std::vector<Span> spans_for(const Rules& rules, int attempt, Random& random) {
    constexpr int first_start = 5;
    constexpr int last_start = 80;
    constexpr int length = 20;
    constexpr int fewest_cells_for_two = 150;
    constexpr int fewest_cells_for_four = 400;

    const int cells = rules.grid.cells() - count_holes(rules.grid, rules.shape);
    const bool evil = rules.difficulty == Difficulty::evil;
    if (cells > most_cells_with_spread_stalls || attempt >= last_choosy_attempt) {
        if (evil) return {{0, 30}, {0, 60}, {0, 100}};
        return {};
    }
    const bool pure = attempt < pure_attempts;
    const int count = evil ? (cells >= fewest_cells_for_four && pure ? 4 : 3)
                           : (cells >= fewest_cells_for_two ? 2 : 1);
    const int part = (last_start - first_start) / count;
    const int widening =
        pure ? 0 : 100 * (attempt - pure_attempts) / (last_choosy_attempt - pure_attempts);
    std::vector<Span> spans;
    for (int nth = 0; nth < count; ++nth) {
        const int start = first_start + nth * part + random.below(part);
        spans.push_back({start * (100 - widening) / 100, start + length});
    }
    spans.back().to += widening;
    return spans;
}

}  // namespace

std::optional<Layout> plant_stalls(const Rules& rules, Point first, Random& random,
                                   WorkMeter& meter) {
    const bool is_large = rules.grid.cells() > most_cells_with_spread_stalls;
    StallSolver solver(meter);
    for (int attempt = 0; !meter.stopped(); ++attempt) {
        Planter planter(rules, first, random, meter, solver);
        // Attempts on a dense board are dear, so the work spent counts too.
        const int stage =
            std::max(attempt, static_cast<int>(meter.share_spent() * 3 * last_choosy_attempt));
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
