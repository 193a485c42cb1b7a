#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numbers>
#include <optional>
#include <string_view>

namespace sweeper {

// A column and a row, counted from 0. Only the public interfaces count from 1.
struct Point {
    int x = 0;
    int y = 0;

    friend bool operator==(Point, Point) = default;
};

// Replays and board codes hold these numbers.
enum class GridKind : std::uint8_t { square = 0, hex = 1, wrap = 2 };

inline constexpr std::array<std::string_view, 3> grid_names{"square", "hex", "wrap"};

constexpr std::string_view name_of(GridKind kind) {
    return grid_names[static_cast<int>(kind)];
}

// The ways from a cell to its neighbours, in reading order. Direction 7 - d leads back from
// direction d, and {0, 0} leads nowhere.
using Directions = std::array<Point, 8>;

inline constexpr Directions directions_around{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

// Who neighbours whom.
struct Neighbourhood {
    std::array<Directions, 2> by_row;  // from rows 0, 2, 4… and from rows 1, 3, 5…
    int degree = 8;
    bool wraps = false;
    int shortest_side = 1;  // on a shorter one, a cell would have the same neighbour twice
};

// In the order of GridKind.
inline constexpr std::array<Neighbourhood, grid_names.size()> neighbourhoods{{
    {.by_row = {directions_around, directions_around}},
    {.by_row = {Directions{{{}, {-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {}}},
                Directions{{{}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}, {}}}},
     .degree = 6},
    {.by_row = {directions_around, directions_around}, .wraps = true, .shortest_side = 3},
}};

// The rows and columns of a board, holes included. A cell's index counts in reading order.
struct Grid {
    int width = 0;
    int height = 0;
    GridKind kind = GridKind::square;

    friend bool operator==(Grid, Grid) = default;

    constexpr int cells() const { return width * height; }
    constexpr int index(Point at) const { return at.y * width + at.x; }
    constexpr Point point(int index) const { return {index % width, index / width}; }
    constexpr Point centre() const { return {width / 2, height / 2}; }
    constexpr bool contains(Point at) const {
        return at.x >= 0 && at.x < width && at.y >= 0 && at.y < height;
    }

    constexpr const Neighbourhood& neighbourhood() const {
        return neighbourhoods[static_cast<int>(kind)];
    }
    constexpr bool wraps() const { return neighbourhood().wraps; }
    // Whether the row sits half a cell to the right.
    constexpr bool is_shifted(int row) const { return kind == GridKind::hex && (row & 1) != 0; }

    // From one row to the next, in widths of a cell.
    constexpr double row_pitch() const {
        return kind == GridKind::hex ? std::numbers::sqrt3 / 2 : 1;
    }

    // The cell so many columns and rows away, if there is one.
    std::optional<Point> moved(Point at, Point by) const;
    std::optional<Point> neighbour(Point at, int direction) const;
    // The columns and rows of the shortest way, which may cross the edges of a grid that wraps.
    Point way(Point from, Point to) const;
    int squared_distance(Point a, Point b) const;
    // Whether the two are neighbours or the same cell.
    bool touch(Point a, Point b) const {
        if (kind != GridKind::square) return a == b || are_neighbours(a, b);
        return a.x - b.x <= 1 && b.x - a.x <= 1 && a.y - b.y <= 1 && b.y - a.y <= 1;
    }

    // Calls visit(index) for each of the up to eight neighbours, in reading order.
    template <class Visit>
    void for_each_neighbour(Point at, Visit&& visit) const {
        if (kind != GridKind::square) [[unlikely]] {
            std::array<int, 8> indices;
            for (int i = 0, count = list_neighbours(at, indices); i < count; ++i) visit(indices[i]);
            return;
        }
        const int left = std::max(at.x - 1, 0);
        const int right = std::min(at.x + 1, width - 1);
        const int bottom = std::min(at.y + 1, height - 1);
        for (int y = std::max(at.y - 1, 0); y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                if (x != at.x || y != at.y) visit(y * width + x);
            }
        }
    }

private:
    bool are_neighbours(Point a, Point b) const;
    int list_neighbours(Point at, std::array<int, 8>& indices) const;
};

// The remainder that is never negative.
constexpr int wrapped(int value, int period) {
    return (value % period + period) % period;
}

}  // namespace sweeper
