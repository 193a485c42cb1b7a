#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "dealer/work_meter.hpp"
#include "engine/layout.hpp"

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
// Cells are named by site: an index into the grid with a margin, which saves all edge tests.
// A function that takes a meter returns false, or nothing, if that stopped it part way.
class Playthrough {
public:
    Playthrough(Grid grid, Point first);

    // Asks is_mine(Point) for each cell in reading order, and makes the first click. That has to be
    // a zero.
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

    // Starts again with the mines as they now lie.
    bool restart(WorkMeter& meter);

    // Goes on until nothing more follows.
    bool deduce(WorkMeter& meter);

    // Records a cell that was proved by other means.
    void decide(int site) { decide(site, 0); }

    // Adds or removes a mine. A decided cell stays decided.
    void flip(int site);

    bool is_finished() const { return covered_safe_ == 0; }
    int mines() const { return mines_; }
    std::optional<Layout> layout(WorkMeter& meter) const;

    Grid grid() const { return grid_; }
    Point first() const { return first_; }
    int site_of(Point at) const { return (at.y + margin) * stride_ + at.x + margin; }
    Point point_of(int site) const { return {site % stride_ - margin, site / stride_ - margin}; }

    bool is_mine(int site) const { return has(site, mine); }
    bool is_undecided(int site) const { return has(site, undecided); }
    bool is_open(int site) const { return has(site, open); }
    // Whether the cell was decided alone and its number never used: flipping it spoils no proof.
    bool is_free(int site) const { return has(site, free); }
    Neighbours undecided_around(int site) const { return sites_[site].undecided; }
    Neighbours mines_around(int site) const { return sites_[site].mines; }

    // The open numbers that have undecided neighbours after deduce(), among some that no longer do.
    int stalled_count() const { return static_cast<int>(stalled_.size()); }
    // The site of one of them; or 0 for one that no longer does, which is then dropped.
    int take_stalled(int nth);

    template <class Visit>
    void for_each(Patch patch, Visit&& visit) const {
        for (unsigned rest = patch.cells; rest != 0; rest &= rest - 1) {
            visit(patch.site + neighbour_steps_[std::countr_zero(rest)]);
        }
    }

    // For each open number that shares an undecided cell with the one at `site`, calls
    // visit(own, other) with the undecided cells that only one of the two sees, until it is true.
    template <class Visit>
    bool any_overlap(int site, Visit&& visit) const {
        const Neighbours around = sites_[site].undecided;
        for (const Overlap& overlap : overlaps_) {
            const int other = site + overlap.step;
            if ((around & overlap.own) == 0 || !is_open(other)) continue;
            const Patch own{site, static_cast<Neighbours>(around & ~overlap.own)};
            const Patch theirs{other,
                               static_cast<Neighbours>(sites_[other].undecided & ~overlap.other)};
            if ((own.cells | theirs.cells) != 0 && visit(own, theirs)) return true;
        }
        return false;
    }

private:
    static constexpr int margin = 2;

    enum Flag : std::uint8_t {
        mine = 1,
        undecided = 2,
        open = 4,
        free = 8,
        resting = 16,  // open and not in `changed_`
        in_unpaired = 32,
        in_stalled = 64,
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
    void make_room_for_changes();
    void enlist(int site, Flag flag, std::vector<int>& list);
    void wake(int site);
    void decide(int site, std::uint8_t flags);
    void decide_all(Patch patch, bool alone);
    void try_alone(int site);
    void try_pairs(int site);

    Grid grid_;
    Point first_;
    int stride_;
    std::array<int, 8> neighbour_steps_{};
    std::array<Overlap, 24> overlaps_{};
    std::vector<Site> sites_;
    int mines_ = 0;
    int covered_safe_ = 0;

    std::vector<int> changed_;  // a stack of numbers to try alone, up to `changed_count_`
    int changed_count_ = 0;
    std::vector<int> unpaired_;  // numbers to try in pairs
    std::vector<int> stalled_;   // numbers that proved nothing
};

}  // namespace sweeper::dealer
