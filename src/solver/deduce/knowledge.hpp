#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "solver/deduce/overlap.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::solver {

// Holes and open silent cells are `outside`, since they neither hold a mine nor tell of one.
enum class Fact : std::uint8_t { unknown, safe, mine, number, outside };

// A position with what has been deduced or supposed about it. Each change costs only its
// neighbourhood and can be taken back.
class Knowledge {
public:
    struct Site {
        Fact fact = Fact::outside;
        std::uint8_t unknown_mask = 0;  // one bit per direction with an unknown neighbour
        std::int8_t unknown = 0;        // how many those are
        std::int8_t need = 0;           // the number shown, if any, less the known mines around
    };

    struct Checkpoint {
        std::size_t decided;
        std::size_t numbers;
    };

    explicit Knowledge(const Position& position);

    Grid grid() const { return places_.grid(); }
    bool is_on_squares() const { return places_.are_squares(); }
    // How many neighbours a cell has, away from any edge.
    int degree() const { return degree_; }
    int sites() const { return places_.count(); }
    // Every site that a step from a cell ends on is below this.
    int reach() const { return places_.reach(); }
    // For squares only.
    int step(Point offset) const { return places_.step(offset); }
    int site_of(Point at) const { return places_.site_of(at); }
    int site_of(int index) const { return site_of(grid().point(index)); }
    int index_of(int site) const { return grid().index(places_.point_of(site)); }

    const Site& operator[](int site) const { return sites_[site]; }
    bool is_unknown(int site) const { return sites_[site].fact == Fact::unknown; }
    int unknown_cells() const { return unknown_cells_; }
    int mines() const { return mines_; }
    int mines_left() const { return mines_left_; }

    const Sites::Steps& steps(int site) const { return places_.steps(site); }
    // Every number that touches an unknown cell, and some that no longer do.
    std::span<const int> numbers() const { return numbers_; }
    // The covered cells found or supposed to be safe or mines, oldest first.
    std::span<const int> decided() const { return decided_; }

    template <class Visit>
    void for_each_neighbour(int site, unsigned directions, Visit&& visit) const {
        const Sites::Steps& around = steps(site);
        for (; directions != 0; directions &= directions - 1) {
            visit(site + around[std::countr_zero(directions)]);
        }
    }

    template <class Visit>
    void for_each_unknown_neighbour(int site, Visit&& visit) const {
        for_each_neighbour(site, sites_[site].unknown_mask, visit);
    }

    // Calls visit(other, from_first, from_second) for the numbers that share unknown cells with the
    // site, until it returns true. The masks have at least the directions of those cells.
    template <class Visit>
    bool any_overlap(int site, Visit&& visit) const {
        const unsigned around = sites_[site].unknown_mask;
        const auto is_number = [&](int other) { return sites_[other].fact == Fact::number; };
        if (!is_on_squares()) [[unlikely]] {
            for (const auto& each : OverlapList(places_, site, around, is_number)) {
                if (visit(each.other, each.from_first, each.from_second)) return true;
            }
            return false;
        }
        // Finding the numbers first, without a branch, halves the time.
        unsigned numbers = [&]<std::size_t... At>(std::index_sequence<At...>) {
            return ((unsigned{is_number(site + step(overlaps[At].offset))} << At) | ...);
        }
        (std::make_index_sequence<overlaps.size()>());
        for (numbers &= overlaps_through[around]; numbers != 0; numbers &= numbers - 1) {
            const Overlap& overlap = overlaps[std::countr_zero(numbers)];
            if (visit(site + step(overlap.offset), overlap.from_first, overlap.from_second))
                return true;
        }
        return false;
    }

    // Calls visit(index, site) for every cell, in reading order.
    template <class Visit>
    void for_each_cell(Visit&& visit) const {
        const Grid all = grid();
        for (int y = 0, index = 0; y < all.height; ++y) {
            const int row = site_of(Point{0, y});
            for (int x = 0; x < all.width; ++x) visit(index++, row + x);
        }
    }

    // Makes an unknown cell safe or a mine.
    void decide(int site, bool mine);
    // Opens an unknown or safe cell.
    void reveal(int site, int number);
    // The same for whatever a move has shown there. It cannot be undone.
    void see(int site, Cell shown);
    // Takes the force out of the mine total, by adding unknown cells that lie nowhere. They take up
    // whatever the numbers leave, so long as those touch no more than `most_touched` cells.
    void ignore_total(int most_touched);

    // Decides all that follows from one number, or from two that overlap. Returns false on a
    // contradiction, after which only undo() makes sense.
    bool deduce();
    // The same with single numbers only, which is cheaper. A later deduce() catches up.
    bool deduce_from_single_numbers();

    // Take checkpoints only after deduce().
    Checkpoint checkpoint() const { return {decided_.size(), numbers_.size()}; }
    void undo(Checkpoint checkpoint);
    // Empties decided() and drops finished numbers. Earlier checkpoints become invalid.
    void forget_history();

private:
    void note_around(int site, unsigned unknown, unsigned mines);
    void count_around(int site);
    void count_along_squares(int y);
    void decide_around(int site, unsigned directions, bool mine);
    bool compare_with_nearby_numbers(int site);

    Sites places_;
    int degree_;
    std::vector<Site> sites_;
    int unknown_cells_ = 0;
    int mines_;
    int mines_left_;
    std::vector<int> numbers_;
    std::vector<int> decided_;
    std::vector<int> to_check_alone_;
    std::vector<int> to_check_in_pairs_;
};

}  // namespace sweeper::solver
