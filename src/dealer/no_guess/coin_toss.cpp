#include "dealer/no_guess/coin_toss.hpp"

namespace sweeper::dealer {
namespace {

// Whether the cell and the next one along `step` hold one mine that no number can ever place,
// because the three cells beyond each end are all mines or off the board.
bool is_coin_toss(const Layout& layout, Point at, Point step) {
    const Grid grid = layout.grid();
    const auto is_blind = [&](int along) {
        for (int across = -1; across <= 1; ++across) {
            const Point cell{at.x + along * step.x + across * step.y,
                             at.y + along * step.y + across * step.x};
            if (grid.contains(cell) && !layout.is_mine(grid.index(cell))) return false;
        }
        return true;
    };
    const Point next{at.x + step.x, at.y + step.y};
    return is_blind(-1) && is_blind(2) && grid.contains(next) && !layout.is_mine(grid.index(next));
}

}  // namespace

// Nearly all such pairs lie against an edge, so the search looks no further in.
bool has_coin_toss_at_edge(const Layout& layout) {
    if (!layout.is_plain()) return false;
    const Grid grid = layout.grid();
    const auto starts_at = [&](Point edge, Point inward) {
        const Point inner{edge.x + inward.x, edge.y + inward.y};
        if (layout.is_mine(grid.index(edge))) return is_coin_toss(layout, edge, inward);
        return grid.contains(inner) && layout.is_mine(grid.index(inner)) &&
               is_coin_toss(layout, inner, {-inward.x, -inward.y});
    };
    for (int x = 0; x < grid.width; ++x) {
        if (starts_at({x, 0}, {0, 1}) || starts_at({x, grid.height - 1}, {0, -1})) return true;
    }
    for (int y = 0; y < grid.height; ++y) {
        if (starts_at({0, y}, {1, 0}) || starts_at({grid.width - 1, y}, {-1, 0})) return true;
    }
    return false;
}

}  // namespace sweeper::dealer
