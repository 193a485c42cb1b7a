#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "dealer/logic/work_meter.hpp"
#include "engine/layout.hpp"
#include "solver/deduce/overlap.hpp"

namespace sweeper::dealer {

// Some of a cell's eight neighbours, one bit each in reading order.
using Neighbours = std::uint8_t;

// Some of the neighbours of one site.
struct Patch {
    int site = 0;
    Neighbours cells = 0;
};

// Plays a known layout by what one number, or two overlapping numbers, prove.
//
// One number decides its undecided neighbours when they are all mines or all safe. Two numbers
// decide the cells that only one of them sees when those are all mines on one side and all safe on
// the other. Either proof rests only on the cells it decides, so it still holds after any
// undecided cell is changed. That lets a repair carry on from where logic stopped.
//
// A function that takes a meter returns false, or nothing, if that stopped it part way.
class Playthrough {
public:
    // The ground has to outlive it. Its mines are not looked at.
    Playthrough(const Layout& ground, Point first);

    // Asks is_mine(Point) for each cell and hole in reading order, and makes the first click. That
    // has to be safe.
    template <class IsMine>
    bool start(IsMine&& is_mine, WorkMeter& meter) {
        mines_ = 0;
        for (int y = 0; y < grid_.height; ++y) {
            Site* const row = &sites_[site_of({0, y})];
            int laid = 0;
            for (int x = 0; x < grid_.width; ++x) {
                const bool mined = is_mine(Point{x, y});
                row[x].flags = mined ? mine : 0;
                laid += mined ? 1 : 0;
            }
            mines_ += laid;
            if (!meter.sweep(grid_.width)) return false;
        }
        return find_mines_around(meter) && restart(meter);
    }
    bool start_with(const Layout& layout, WorkMeter& meter) {
        return start([&](Point at) { return layout.is_mine(grid_.index(at)); }, meter);
    }

    // Starts again with the mines as they now lie.
    bool restart(WorkMeter& meter);

    // Goes on until nothing more follows.
    bool deduce(WorkMeter& meter);
    // The same by single numbers. A later deduce() catches up.
    bool deduce_alone(WorkMeter& meter);
    // After that: takes one step by two numbers, if there is one.
    bool take_a_pair(WorkMeter& meter);
    // From now on deduce() too goes by single numbers.
    void forgo_pairs() { uses_pairs_ = false; }

    // Records a cell that was proved by other means.
    void decide(int site);

    // Adds or removes a mine. A decided cell stays decided.
    void flip(int site);
    // Lets a decided silent cell show its number.
    void unmute(int site);

    bool is_finished() const { return covered_safe_ == 0; }
    bool has_found_all_mines() const { return undecided_ == covered_safe_; }
    int covered_safe() const { return covered_safe_; }
    int safe_cells() const { return cells_ - mines_; }
    int mines() const { return mines_; }
    std::optional<Layout> layout(WorkMeter& meter) const;

    Grid grid() const { return grid_; }
    Point first() const { return first_; }
    const Layout& ground() const { return *ground_; }
    const solver::Sites& places() const { return places_; }
    int site_of(Point at) const { return places_.site_of(at); }
    Point point_of(int site) const { return places_.point_of(site); }

    bool is_mine(int site) const { return has(site, mine); }
    bool is_undecided(int site) const { return has(site, undecided); }
    // Whether it shows a number.
    bool is_open(int site) const { return has(site, open); }
    bool is_muted(int site) const { return has(site, muted); }
    // Whether the cell was decided alone and its number never used: flipping it spoils no proof.
    bool is_free(int site) const { return has(site, free); }
    Neighbours undecided_around(int site) const { return sites_[site].undecided; }
    Neighbours mines_around(int site) const { return sites_[site].mines; }

    // The open numbers that have undecided neighbours after deduce(), among some that no longer do.
    int stalled_count() const { return static_cast<int>(stalled_.size()); }
    // The site of one of them; or 0 for one that no longer does, which is then dropped.
    int take_stalled(int nth);
    // All that still do.
    const std::vector<int>& stuck_numbers();

    template <class Visit>
    void for_each(Patch patch, Visit&& visit) const {
        const solver::Sites::Steps& steps = places_.steps(patch.site);
        for (unsigned rest = patch.cells; rest != 0; rest &= rest - 1) {
            visit(patch.site + steps[std::countr_zero(rest)]);
        }
    }

    // For each open number that shares an undecided cell with the one at `site`, calls
    // visit(own, other) with the undecided cells that only one of the two sees, until it is true.
    template <class Visit>
    bool any_overlap(int site, Visit&& visit) const {
        const Neighbours around = sites_[site].undecided;
        const auto compare = [&](int other, unsigned from_own, unsigned from_other) {
            const Patch own{site, static_cast<Neighbours>(around & ~from_own)};
            const Patch theirs{other,
                               static_cast<Neighbours>(sites_[other].undecided & ~from_other)};
            return (own.cells | theirs.cells) != 0 && visit(own, theirs);
        };
        if (!places_.are_squares()) [[unlikely]] {
            const auto is_number = [&](int other) { return is_open(other); };
            for (const auto& each : solver::OverlapList(places_, site, around, is_number)) {
                if (compare(each.other, each.from_first, each.from_second)) return true;
            }
            return false;
        }
        for (const Overlap& overlap : overlaps_) {
            const int other = site + overlap.step;
            if ((around & overlap.own) == 0 || !is_open(other)) continue;
            if (compare(other, overlap.own, overlap.other)) return true;
        }
        return false;
    }

private:
    enum Flag : std::uint8_t {
        mine = 1,
        undecided = 2,
        open = 4,
        free = 8,
        resting = 16,  // open and not in `changed_`
        in_unpaired = 32,
        in_stalled = 64,
        muted = 128,
    };

    struct Site {
        std::uint8_t flags = 0;
        Neighbours undecided = 0;
        Neighbours mines = 0;
    };

    // The neighbours that two cells `step` apart have in common, as each of them names them.
    struct Overlap {
        int step;
        Neighbours own;
        Neighbours other;
    };

    bool has(int site, Flag flag) const { return (sites_[site].flags & flag) != 0; }
    void clear(int site, int flags) { sites_[site].flags &= static_cast<std::uint8_t>(~flags); }
    bool find_mines_around(WorkMeter& meter);
    bool cover_squares(WorkMeter& meter);
    bool cover_any_ground(WorkMeter& meter);
    void make_room_for_changes(int cells);
    void grow_changes();
    void enlist(int site, Flag flag, std::vector<int>& list);
    void wake(int site);
    static int* tell(Site* sites, int neighbour, int direction, int* top);
    void decide_on_squares(int site, std::uint8_t flags);
    void decide_on_any_ground(int site, std::uint8_t flags);
    void decide_all(Patch patch, bool alone);
    void try_alone(int site);
    bool try_pairs(int site);

    const Layout* ground_;
    Grid grid_;
    bool plain_;
    bool uses_pairs_ = true;
    Point first_;
    solver::Sites places_;
    int stride_;
    std::array<Overlap, 24> overlaps_{};
    std::vector<Site> sites_;
    int cells_;
    int mines_ = 0;
    int undecided_ = 0;
    int covered_safe_ = 0;

    std::vector<int> changed_;  // a stack of numbers to try alone, up to `changed_count_`
    int changed_count_ = 0;
    std::vector<int> unpaired_;  // numbers to try in pairs
    std::vector<int> stalled_;   // numbers that proved nothing
};

}  // namespace sweeper::dealer
