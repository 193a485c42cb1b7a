#pragma once

#include <algorithm>

namespace sweeper {

// A column and a row, counted from 0. Only the public interfaces count from 1.
struct Point {
    int x = 0;
    int y = 0;

    friend bool operator==(Point, Point) = default;
};

constexpr int squared_distance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// Whether the two are neighbours or the same cell.
constexpr bool within_one_step(Point a, Point b) {
    return a.x - b.x <= 1 && b.x - a.x <= 1 && a.y - b.y <= 1 && b.y - a.y <= 1;
}

// The shape of a board. A cell's index counts in reading order.
struct Grid {
    int width = 0;
    int height = 0;

    friend bool operator==(Grid, Grid) = default;

    constexpr int cells() const { return width * height; }
    constexpr int index(Point at) const { return at.y * width + at.x; }
    constexpr Point point(int index) const { return {index % width, index / width}; }
    constexpr bool contains(Point at) const {
        return at.x >= 0 && at.x < width && at.y >= 0 && at.y < height;
    }

    // Calls visit(index) for each of the up to eight neighbours, in reading order.
    template <class Visit>
    constexpr void for_each_neighbour(Point at, Visit&& visit) const {
        const int left = std::max(at.x - 1, 0);
        const int right = std::min(at.x + 1, width - 1);
        const int bottom = std::min(at.y + 1, height - 1);
        for (int y = std::max(at.y - 1, 0); y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                if (x != at.x || y != at.y) visit(y * width + x);
            }
        }
    }
};

}  // namespace sweeper
