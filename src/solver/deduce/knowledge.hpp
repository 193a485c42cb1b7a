#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/deduce/position.hpp"

namespace sweeper::solver {

enum class Fact : std::uint8_t { unknown, safe, mine, number, outside };

// A position with what has been deduced or supposed about it. Each change costs only its
// neighbourhood and can be taken back.
//
// Cells are named by their *site* on a grid with a margin, so neighbours need no bounds checks.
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

    Grid grid() const { return grid_; }
    int stride() const { return grid_.width + margin; }
    int sites() const { return static_cast<int>(sites_.size()); }
    int step(Point offset) const { return offset.y * stride() + offset.x; }
    int site_of(Point at) const { return (at.y + margin) * stride() + at.x + margin; }
    int site_of(int index) const { return site_of(grid_.point(index)); }
    int index_of(int site) const {
        const int offset = site - site_of(Point{0, 0});
        return grid_.index({offset % stride(), offset / stride()});
    }

    const Site& operator[](int site) const { return sites_[site]; }
    bool is_unknown(int site) const { return sites_[site].fact == Fact::unknown; }
    int unknown_cells() const { return unknown_cells_; }
    int mines_left() const { return mines_left_; }

    // From a site to its neighbours, in reading order.
    const std::array<int, 8>& steps() const { return steps_; }
    // Every number that touches an unknown cell, and some that no longer do.
    std::span<const int> numbers() const { return numbers_; }
    // The covered cells found or supposed to be safe or mines, oldest first.
    std::span<const int> decided() const { return decided_; }

    template <class Visit>
    void for_each_neighbour(int site, unsigned directions, Visit&& visit) const {
        for (; directions != 0; directions &= directions - 1) {
            visit(site + steps_[std::countr_zero(directions)]);
        }
    }

    template <class Visit>
    void for_each_unknown_neighbour(int site, Visit&& visit) const {
        for_each_neighbour(site, sites_[site].unknown_mask, visit);
    }

    // Calls visit(index, site) for every cell, in reading order.
    template <class Visit>
    void for_each_cell(Visit&& visit) const {
        for (int y = 0, index = 0; y < grid_.height; ++y) {
            const int row = site_of(Point{0, y});
            for (int x = 0; x < grid_.width; ++x) visit(index++, row + x);
        }
    }

    // Makes an unknown cell safe or a mine.
    void decide(int site, bool mine);
    // Opens an unknown or safe cell.
    void reveal(int site, int number);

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
    static constexpr int margin = 2;

    void count_around(int site);
    void decide_around(int site, unsigned directions, bool mine);
    bool compare_with_nearby_numbers(int site);

    Grid grid_;
    std::array<int, 8> steps_{};
    std::vector<Site> sites_;
    int unknown_cells_ = 0;
    int mines_left_;
    std::vector<int> numbers_;
    std::vector<int> decided_;
    std::vector<int> to_check_alone_;
    std::vector<int> to_check_in_pairs_;
};

}  // namespace sweeper::solver
