#include "solver/deduce/sites.hpp"

#include <algorithm>

namespace sweeper::solver {

Sites::Sites(Grid grid) : grid_(grid) {
    for (int direction = 0; direction < 8; ++direction)
        square_steps_[direction] = step(directions_around[direction]);
    if (are_squares()) return;

    const auto place_of = [&](Point at) {
        const Steps steps = steps_from(at);
        const auto known = std::find(steps_.begin(), steps_.end(), steps) - steps_.begin();
        if (known == std::ssize(steps_)) steps_.push_back(steps);
        return static_cast<std::uint8_t>(known);
    };
    place_.resize(count());
    for (int y = 0; y < grid.height; ++y) {
        // Within a row, only the two ends can differ.
        std::uint8_t* const row = &place_[site_of({0, y})];
        std::fill_n(row, grid.width, place_of({grid.width / 2, y}));
        for (const int x : {0, grid.width - 1}) row[x] = place_of({x, y});
    }
}

Sites::Steps Sites::steps_from(Point at) const {
    Steps steps{};
    for (int direction = 0; direction < 8; ++direction) {
        const Point way = grid_.neighbourhood().by_row[at.y & 1][direction];
        const std::optional<Point> next = grid_.neighbour(at, direction);
        steps[direction] = next             ? site_of(*next) - site_of(at)
                           : way == Point{} ? count()
                                            : step(way);
    }
    return steps;
}

}  // namespace sweeper::solver
