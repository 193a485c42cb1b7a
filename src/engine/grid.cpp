#include "engine/grid.hpp"

namespace sweeper {

std::optional<Point> Grid::moved(Point at, Point by) const {
    const Point to{at.x + by.x, at.y + by.y};
    if (contains(to)) return to;
    if (!wraps()) return std::nullopt;
    return Point{wrapped(to.x, width), wrapped(to.y, height)};
}

std::optional<Point> Grid::neighbour(Point at, int direction) const {
    const Point by = neighbourhood().by_row[at.y & 1][direction];
    return by == Point{} ? std::nullopt : moved(at, by);
}

Point Grid::way(Point from, Point to) const {
    const auto along = [&](int distance, int side) {
        return wraps() ? wrapped(distance + side / 2, side) - side / 2 : distance;
    };
    return {along(to.x - from.x, width), along(to.y - from.y, height)};
}

int Grid::squared_distance(Point a, Point b) const {
    const Point between = way(a, b);
    return between.x * between.x + between.y * between.y;
}

bool Grid::are_neighbours(Point a, Point b) const {
    const Directions& directions = neighbourhood().by_row[a.y & 1];
    return std::find(directions.begin(), directions.end(), way(a, b)) != directions.end();
}

int Grid::list_neighbours(Point at, std::array<int, 8>& indices) const {
    int count = 0;
    for (int direction = 0; direction < 8; ++direction) {
        const std::optional<Point> next = neighbour(at, direction);
        if (!next) continue;
        // Only a neighbour across an edge is out of order.
        int place = count++;
        for (; place > 0 && indices[place - 1] > index(*next); --place)
            indices[place] = indices[place - 1];
        indices[place] = index(*next);
    }
    return count;
}

}  // namespace sweeper
