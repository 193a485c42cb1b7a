#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "solver/deduce/sites.hpp"

// The geometry of neighbourhoods, as masks with one bit per direction.
namespace sweeper::solver {

// On squares, the directions from a cell that lead to a neighbour of the cell at `offset` from it.
constexpr unsigned shared_directions(Point offset) {
    unsigned shared = 0;
    for (int direction = 0; direction < 8; ++direction) {
        const int dx = directions_around[direction].x - offset.x;
        const int dy = directions_around[direction].y - offset.y;
        if (dx * dx <= 1 && dy * dy <= 1) shared |= 1U << direction;
    }
    return shared;
}

struct Overlap {
    Point offset;
    unsigned from_first;
    unsigned from_second;
};

// The cells within two steps, in reading order. Two numbers that share only a corner cell say
// nothing more together than apart.
template <bool with_corners>
inline constexpr auto squares_within_two = [] {
    std::array<Overlap, with_corners ? 24 : 20> all{};
    int count = 0;
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            if ((x == 0 && y == 0) || (!with_corners && x * x + y * y == 8)) continue;
            all[count++] = {{x, y}, shared_directions({x, y}), shared_directions({-x, -y})};
        }
    }
    return all;
}();

inline constexpr const auto& overlaps = squares_within_two<false>;

// For each mask of directions, a bit for each of `overlaps` that shares a cell in one of them.
inline constexpr auto overlaps_through = [] {
    std::array<unsigned, 256> bits{};
    for (unsigned mask = 0; mask < bits.size(); ++mask) {
        for (std::size_t at = 0; at < overlaps.size(); ++at)
            bits[mask] |= (mask & overlaps[at].from_first) != 0 ? 1U << at : 0;
    }
    return bits;
}();

// The same on any grid: the cells two steps from a site, each with the directions in which the two
// see the cells between them. Only the ways through `directions` are followed.
class OverlapList {
public:
    struct Entry {
        int other;
        unsigned from_first;
        unsigned from_second;
    };

    template <class IsNumber>
    OverlapList(const Sites& sites, int site, unsigned directions, const IsNumber& is_number) {
        for (; directions != 0; directions &= directions - 1) {
            const int out = std::countr_zero(directions);
            const int between = site + sites.steps(site)[out];
            for (int onward = 0; onward < 8; ++onward) {
                const int other = between + sites.steps(between)[onward];
                if (other == site || !is_number(other)) continue;
                int at = 0;
                while (at < size_ && entries_[at].other != other) ++at;
                if (at == size_) entries_[size_++] = {other, 0, 0};
                entries_[at].from_first |= 1U << out;
                entries_[at].from_second |= 128U >> onward;
            }
        }
    }

    const Entry* begin() const { return entries_.data(); }
    const Entry* end() const { return entries_.data() + size_; }

private:
    std::array<Entry, 24> entries_;
    int size_ = 0;
};

// Without a processor flag, std::popcount is a library call.
inline constexpr auto direction_counts = [] {
    std::array<std::int8_t, 256> counts{};
    for (unsigned mask = 0; mask < counts.size(); ++mask) counts[mask] = std::popcount(mask);
    return counts;
}();

}  // namespace sweeper::solver
