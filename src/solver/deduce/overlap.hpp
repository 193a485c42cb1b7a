#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/grid.hpp"

// The geometry of neighbourhoods, as masks with one bit per direction.
namespace sweeper::solver {

inline constexpr std::array<Point, 8> directions_around{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

// The directions from a cell that lead to a neighbour of the cell at `offset` from it.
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

// Two numbers that share only a corner cell say nothing more together than apart.
inline constexpr auto overlaps = [] {
    std::array<Overlap, 20> all{};
    int count = 0;
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            if ((x == 0 && y == 0) || x * x + y * y == 8) continue;
            all[count++] = {{x, y}, shared_directions({x, y}), shared_directions({-x, -y})};
        }
    }
    return all;
}();

// Without a processor flag, std::popcount is a library call.
inline constexpr auto direction_counts = [] {
    std::array<std::int8_t, 256> counts{};
    for (unsigned mask = 0; mask < counts.size(); ++mask) counts[mask] = std::popcount(mask);
    return counts;
}();

}  // namespace sweeper::solver
