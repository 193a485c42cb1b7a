#include "engine/shape.hpp"

#include <cmath>
#include <cstdlib>

namespace sweeper {
namespace {

// Places on the board run from -unit to unit. They are whole, to be the same on every machine.
constexpr int unit = 10'000;

// Half the width of a circle at this height above its centre; negative where it misses.
int half_chord(int radius, int height) {
    if (std::abs(height) > radius) return -1;
    return static_cast<int>(std::sqrt(static_cast<double>(radius * radius - height * height)));
}

// A row has the cells whose distance from the middle is at least `inner` and at most `outer`.
struct Band {
    int inner = 0;
    int outer = unit;
};

// Two lobes side by side, and below their widest a curve down to the tip.
Band heart_band(int down) {
    constexpr int lobe = unit * 52 / 100;
    constexpr int lobe_centre = unit - lobe;
    const int below = down + lobe_centre;
    if (below <= 0) {
        const int half = half_chord(lobe, below);
        return {std::max(0, lobe_centre - half * 9 / 10), lobe_centre + half};
    }
    const int fall = below * unit / (unit + lobe_centre);
    return {0, unit - (fall * 3 + fall * fall / unit * 7) / 10};
}

Band band_of(Shape shape, int down) {
    switch (shape) {
    case Shape::hexagon: return {0, unit - std::abs(down) / 2};
    case Shape::diamond: return {0, unit - std::abs(down)};
    case Shape::ring: return {half_chord(unit * 38 / 100, down) + 1, half_chord(unit, down)};
    case Shape::heart: return heart_band(down);
    case Shape::full:
    case Shape::drawn: break;
    }
    return {};
}

// A row's band, in half cells from the middle of the board.
class Row {
public:
    Row(Grid grid, Shape shape, int y) : first_(1 - grid.width + (grid.is_shifted(y) ? 1 : 0)) {
        const Band band = band_of(shape, (2 * y + 1 - grid.height) * unit / grid.height);
        // The tip of an outline keeps a cell, and a shifted row stays even about the middle.
        outer_ = std::clamp(band.outer * grid.width / unit, 1, grid.width - 1);
        // Among hexagons, sides that lose half a cell a row are straight.
        if (shape == Shape::hexagon && grid.kind == GridKind::hex && grid.width >= grid.height)
            outer_ = grid.width - 1 - std::abs(y - (grid.height - 1) / 2);
        // A band two half cells wide has a cell in any row, so a thin lobe does not break off.
        inner_ = std::min((band.inner * grid.width + unit - 1) / unit, outer_ - 1);
    }

    bool has(int x) const {
        const int distance = std::abs(first_ + 2 * x);
        return distance >= inner_ && distance <= outer_;
    }
    int cells() const { return std::max(0, cells_within(outer_) - cells_within(inner_ - 1)); }

private:
    int cells_within(int distance) const {
        if (distance < 0) return 0;
        return first_ % 2 == 0 ? distance / 2 * 2 + 1 : (distance + 1) / 2 * 2;
    }

    int first_;
    int inner_;
    int outer_;
};

}  // namespace

bool is_cut_out(Grid grid, Shape shape, Point at) {
    return has_outline(shape) && !Row(grid, shape, at.y).has(at.x);
}

int count_holes(Grid grid, Shape shape) {
    int holes = 0;
    for (int y = 0; has_outline(shape) && y < grid.height; ++y)
        holes += grid.width - Row(grid, shape, y).cells();
    return holes;
}

std::vector<int> list_holes(Grid grid, Shape shape) {
    std::vector<int> holes;
    for (int y = 0; has_outline(shape) && y < grid.height; ++y) {
        const Row row(grid, shape, y);
        for (int x = 0; x < grid.width; ++x) {
            if (!row.has(x)) holes.push_back(grid.index({x, y}));
        }
    }
    return holes;
}

}  // namespace sweeper
