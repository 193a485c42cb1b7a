#include "support/any_grid.hpp"

#include <cmath>

namespace sweeper::test {
namespace {

GridKind any_kind(Random& random) {
    return static_cast<GridKind>(random.below(grid_names.size()));
}

}  // namespace

std::vector<int> neighbours_by_distance(Grid grid, int index) {
    const Point from = grid.point(index);
    std::vector<int> neighbours;
    for (int other = 0; other < grid.cells(); ++other) {
        const Point to = grid.point(other);
        double across = std::abs(to.x - from.x);
        double down = std::abs(to.y - from.y);
        if (grid.kind == GridKind::hex) {
            across = to.x + to.y % 2 / 2.0 - from.x - from.y % 2 / 2.0;
            down *= std::sqrt(0.75);
        } else if (grid.kind == GridKind::wrap) {
            across = std::min(across, grid.width - across);
            down = std::min(down, grid.height - down);
        }
        if (other != index && std::hypot(across, down) < 1.5) neighbours.push_back(other);
    }
    return neighbours;
}

Layout layout_on_any_grid(Random& random, Grid largest, int percent_mines) {
    while (true) {
        Layout layout({3 + random.below(largest.width - 2), 3 + random.below(largest.height - 2),
                       any_kind(random)});
        const int percent_holes = 15 * random.below(2);
        const int percent_muted = 15 * random.below(2);
        for (int index = 0; index < layout.grid().cells(); ++index) {
            if (random.below(100) < percent_holes) {
                layout.cut_hole(index);
                continue;
            }
            layout.set_mine(index, random.below(100) < percent_mines);
            layout.set_muted(index, random.below(100) < percent_muted);
        }
        if (layout.mines() > 0 && layout.safe_cells() > 0) return layout;
    }
}

Rules rules_on_any_grid(Random& random, Mode mode) {
    Rules rules{.grid = {9 + random.below(5), 9 + random.below(3), any_kind(random)}, .mode = mode};
    if (random.below(2) == 0)
        rules.shape = static_cast<Shape>(random.below(static_cast<int>(Shape::drawn)));
    if (random.below(2) == 0) rules.silent = random.below(20);
    rules.mines = highest_in(rules, rule_named("mines")) / 6;
    return rules;
}

}  // namespace sweeper::test
