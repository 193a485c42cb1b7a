#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/layout.hpp"

namespace sweeper::coach::composer {

// A known layout, part of the way through. One field serves every layout on the same outline.
class Field {
public:
    // Each mask has one bit for each direction.
    struct Site {
        std::uint8_t unknown = 0;  // neighbours that are neither open nor proven to be mines
        std::uint8_t mines = 0;    // found or not
        std::uint8_t numbers = 0;  // open ones
        std::uint8_t holes = 0;
        std::uint8_t seam = 0;  // neighbours on the far side of a grid that wraps
        bool settled = false;
        bool is_number = false;  // and open

        unsigned hidden_mines() const { return unknown & mines; }
        unsigned hidden_safe() const { return unknown & ~mines & 0xFFU; }
        bool decides_alone() const {
            return unknown != 0 && (hidden_mines() == 0 || hidden_safe() == 0);
        }
    };

    explicit Field(const Layout& outline);

    // Covers every cell. The layout must outlive the field's use of it.
    void reset(const Layout& layout);
    // Marks a mine, or opens a safe cell and what that floods.
    void settle(int cell);

    const Layout& layout() const { return *layout_; }
    const Site& operator[](int cell) const { return sites_[cell]; }
    int cells() const { return static_cast<int>(covered_.size()); }
    int mines_left() const { return mines_left_; }
    int safe_left() const { return safe_left_; }
    // The open numbers that touch an unknown cell.
    int live_numbers() const { return live_numbers_; }
    // Oldest first.
    std::span<const int> settled() const { return settled_; }
    // A live number is added whenever it opens or loses an unknown neighbour.
    std::span<const int> changes() const { return changes_; }

    int neighbour(int cell, int direction) const { return around_[cell][direction]; }

    template <class Visit>
    void for_each_neighbour(int cell, unsigned directions, Visit&& visit) const {
        for (; directions != 0; directions &= directions - 1)
            visit(neighbour(cell, std::countr_zero(directions)));
    }

private:
    void settle_one(int cell);

    std::vector<std::array<int, 8>> around_;
    std::vector<Site> covered_;
    std::vector<Site> sites_;
    const Layout* layout_ = nullptr;
    int mines_left_ = 0;
    int safe_left_ = 0;
    int live_numbers_ = 0;
    std::vector<int> settled_;
    std::vector<int> changes_;
};

// std::popcount is a library call on the processors that releases are built for.
constexpr int count_of(unsigned directions) {
    directions -= (directions >> 1) & 0x55U;
    directions = (directions & 0x33U) + ((directions >> 2) & 0x33U);
    return static_cast<int>((directions + (directions >> 4)) & 0x0FU);
}

}  // namespace sweeper::coach::composer
