#include "dealer/no_guess/repair.hpp"

#include <cstdlib>
#include <limits>
#include <unordered_set>

#include "dealer/logic/stall.hpp"

namespace sweeper::dealer {
namespace {

constexpr int numbers_compared = 4;
constexpr int most_chance = 16;
constexpr int walls_compared = 8;
constexpr int draws_for_a_free_cell = 64;
// The solver costs a sweep of the board, so after each call one in so many stuck numbers is mended.
constexpr int stuck_numbers_per_mend = 16;

// What the work costs, in steps of deduction.
constexpr int steps_per_number = 8;
constexpr int steps_per_draw = 2;

// A change that gives logic its next step: `mined` becomes all mines and `cleared` all safe.
struct Mend {
    Patch mined;
    Patch cleared;
    int cost = std::numeric_limits<int>::max();
};

// The mine total floats during a pass, and each change leans toward the right total. Mines taken
// from one stuck place thus go to the next, and are not pushed ahead into the last corner.
class Repairer {
public:
    Repairer(const Layout& ground, int mines, Point first, Reach reach, Random& random,
             WorkMeter& meter)
        : play_(ground, first), wanted_(mines), reach_(reach), random_(random), meter_(meter) {
        if (reach == Reach::one_number) play_.forgo_pairs();
    }

    std::optional<Layout> run_from_random() { return start_at_random() ? run() : std::nullopt; }
    std::optional<Layout> run_from(const Layout& layout) {
        return play_.start_with(layout, meter_) ? run() : std::nullopt;
    }

private:
    std::optional<Layout> run() {
        while (deduce()) {
            // Only a pass with no change in it is accepted: that is the check from the start.
            if (play_.is_finished()) return play_.layout(meter_);
            finish_pass();
            restore_total();
            if (!play_.restart(meter_)) break;
            chance_ = std::min(chance_ + 1, most_chance);
        }
        return std::nullopt;
    }

    bool deduce() {
        while (play_.deduce(meter_)) {
            if (reach_ != Reach::solver || play_.is_finished() || --mends_before_solving_ > 0)
                return true;
            if (!solver_.solve(play_)) {
                mends_before_solving_ =
                    2 + static_cast<int>(play_.stuck_numbers().size()) / stuck_numbers_per_mend;
                return !meter_.stopped();
            }
            for (const int site : solver_.proven()) play_.decide(site);
        }
        return false;
    }

    int surplus() const { return play_.mines() - wanted_; }

    bool is_in_opening(Point at) const { return play_.grid().touch(at, play_.first()); }
    bool is_hole(Point at) const { return play_.ground().is_hole(play_.grid().index(at)); }
    bool may_hold_mine(Point at) const {
        return !is_in_opening(at) && (play_.ground().holes() == 0 || !is_hole(at));
    }

    // Selection sampling goes in reading order, so the largest boards can be cancelled part way.
    bool start_at_random() {
        int mines_left = wanted_;
        int cells_left = play_.grid().cells() - play_.ground().holes() - 1;
        play_.grid().for_each_neighbour(
            play_.first(), [&](int index) { cells_left -= play_.ground().is_hole(index) ? 0 : 1; });
        const auto draw = [&](Point at) {
            const bool mine = may_hold_mine(at) && random_.below(cells_left--) < mines_left;
            mines_left -= mine ? 1 : 0;
            return mine;
        };
        return play_.start(draw, meter_);
    }

    void finish_pass() {
        walled_in_.clear();
        while (deduce() && !play_.is_finished()) {
            if (!mend_a_number()) mend_a_wall();
        }
        mends_before_solving_ = 0;
    }

    // False when no number touches an undecided cell.
    bool mend_a_number() {
        Mend best;
        int compared = 0;
        while (compared < std::min(numbers_compared, play_.stalled_count())) {
            const int site = play_.take_stalled(random_.below(play_.stalled_count()));
            if (site == 0) continue;
            consider_number(site, best);
            ++compared;
        }
        meter_.spend(compared * steps_per_number);
        play_.for_each(safe_among(best.mined), [&](int site) { play_.flip(site); });
        play_.for_each(mines_among(best.cleared), [&](int site) { play_.flip(site); });
        return compared > 0;
    }

    void consider_number(int site, Mend& best) {
        const Patch around{site, play_.undecided_around(site)};
        consider({site, 0}, around, best);
        consider(around, {site, 0}, best);
        if (reach_ == Reach::one_number) return;
        play_.any_overlap(site, [&](Patch own, Patch other) {
            consider(own, other, best);
            consider(other, own, best);
            return false;
        });
    }

    // Few flips are best, then a total near the right one, then a step that opens a cell.
    // Chance has more say in each pass, or two passes could undo each other for ever.
    void consider(Patch mined, Patch cleared, Mend& best) {
        const int added = std::popcount(safe_among(mined).cells);
        const int removed = std::popcount(mines_among(cleared).cells);
        const int cost = 2 * (added + removed) + 2 * std::abs(surplus() + added - removed) +
                         (cleared.cells == 0 ? 3 : 0) + random_.below(chance_);
        if (cost < best.cost) best = {mined, cleared, cost};
    }

    Patch safe_among(Patch patch) const {
        return {patch.site, static_cast<Neighbours>(patch.cells & ~play_.mines_around(patch.site))};
    }

    Patch mines_among(Patch patch) const {
        return {patch.site, static_cast<Neighbours>(patch.cells & play_.mines_around(patch.site))};
    }

    // All safe cells left lie behind known mines or silent cells. Fills one of them, or opens the
    // wall.
    void mend_a_wall() {
        int hidden = draw_walled_in();
        if (surplus() < 0) {
            play_.flip(hidden);
            return;
        }
        int wall = wall_around(hidden);
        for (int tried = 1; tried < walls_compared && !play_.is_free(wall); ++tried) {
            hidden = draw_walled_in();
            wall = wall_around(hidden);
        }
        const bool lonely = safe_among({hidden, play_.undecided_around(hidden)}).cells == 0;
        if (play_.is_mine(wall)) {
            play_.flip(lonely && !play_.is_free(wall) ? hidden : wall);
        } else {
            play_.unmute(wall);
        }
    }

    bool is_walled_in(int site) const { return play_.is_undecided(site) && !play_.is_mine(site); }

    int draw_walled_in() {
        while (true) {
            if (walled_in_.empty()) list_walled_in();
            meter_.spend(steps_per_draw);
            int& drawn = walled_in_[random_.below(static_cast<int>(walled_in_.size()))];
            if (is_walled_in(drawn)) return drawn;
            drawn = walled_in_.back();
            walled_in_.pop_back();
        }
    }

    void list_walled_in() {
        const Grid grid = play_.grid();
        const int last = play_.site_of({grid.width - 1, grid.height - 1});
        for (int site = play_.site_of({0, 0}); site <= last; ++site) {
            if (is_walled_in(site)) walled_in_.push_back(site);
        }
        meter_.sweep(grid.cells());
    }

    // A free known mine next to the cell, or else the first on the way back to the first click.
    int wall_around(int site) {
        int wall = 0;
        play_.for_each({site, play_.mines_around(site)}, [&](int neighbour) {
            if (play_.is_free(neighbour)) wall = neighbour;
        });
        if (wall != 0) return wall;
        if (!play_.ground().is_plain()) return nearest_wall(site);

        Point at = play_.point_of(site);
        int walked = 0;
        for (; play_.is_undecided(play_.site_of(at)); ++walked) {
            at.x += std::clamp(play_.first().x - at.x, -1, 1);
            at.y += std::clamp(play_.first().y - at.y, -1, 1);
        }
        meter_.spend(walked / 2);
        return play_.site_of(at);
    }

    // The board hangs together, so some decided cell is reached.
    int nearest_wall(int start) {
        const Grid grid = play_.grid();
        std::vector<int> reached{start};
        std::unordered_set<int> seen{start};
        int wall = 0;
        for (std::size_t next = 0; wall == 0; ++next) {
            meter_.spend(steps_per_number);
            grid.for_each_neighbour(play_.point_of(reached.at(next)), [&](int index) {
                const int site = play_.site_of(grid.point(index));
                if (play_.ground().is_hole(index) || !seen.insert(site).second) return;
                if (!play_.is_undecided(site)) wall = site;
                reached.push_back(site);
            });
        }
        return wall;
    }

    // Adds or removes mines anywhere, at cells that spoil no proof if such turn up.
    void restore_total() {
        const Grid grid = play_.grid();
        int passed_over = 0;
        while (surplus() != 0 && meter_.spend(steps_per_draw)) {
            const Point at = grid.point(random_.below(grid.cells()));
            const int site = play_.site_of(at);
            if (!may_hold_mine(at) || play_.is_mine(site) != (surplus() > 0)) continue;
            if (!play_.is_free(site) && ++passed_over < draws_for_a_free_cell) continue;
            play_.flip(site);
            passed_over = 0;
        }
    }

    Playthrough play_;
    int wanted_;
    Reach reach_;
    int mends_before_solving_ = 0;
    int chance_ = 1;
    Random& random_;
    WorkMeter& meter_;
    StallSolver solver_{meter_};
    std::vector<int> walled_in_;  // the safe cells behind walls, among some that were
};

}  // namespace

std::optional<Layout> deal_by_repair(const Layout& ground, int mines, Point first, Reach reach,
                                     Random& random, WorkMeter& meter) {
    return Repairer(ground, mines, first, reach, random, meter).run_from_random();
}

std::optional<Layout> repair(const Layout& layout, Point first, Random& random, WorkMeter& meter) {
    return Repairer(layout, layout.mines(), first, Reach::solver, random, meter).run_from(layout);
}

}  // namespace sweeper::dealer
