#include "coach/journey/field.hpp"

#include <cstdlib>

namespace sweeper::coach::composer {
namespace {

constexpr unsigned way_back(int direction) {
    return 0x80U >> direction;
}

}  // namespace

Field::Field(const Layout& outline)
    : around_(outline.grid().cells()), covered_(outline.grid().cells()) {
    const Grid grid = outline.grid();
    for (int cell = 0; cell < grid.cells(); ++cell) {
        const Point at = grid.point(cell);
        Site& site = covered_[cell];
        site.settled = outline.is_hole(cell);
        for (int direction = 0; direction < 8; ++direction) {
            const std::optional<Point> next = grid.neighbour(at, direction);
            if (!next) continue;
            around_[cell][direction] = grid.index(*next);
            (outline.is_hole(grid.index(*next)) ? site.holes : site.unknown) |= 1U << direction;
            if (std::abs(next->x - at.x) > 1 || std::abs(next->y - at.y) > 1)
                site.seam |= 1U << direction;
        }
    }
}

void Field::reset(const Layout& layout) {
    layout_ = &layout;
    sites_ = covered_;
    mines_left_ = layout.mines();
    safe_left_ = layout.safe_cells();
    live_numbers_ = 0;
    settled_.clear();
    changes_.clear();
    for (int cell = 0; cell < cells(); ++cell) {
        if (!layout.is_mine(cell)) continue;
        for (unsigned ways = covered_[cell].unknown; ways != 0; ways &= ways - 1) {
            const int direction = std::countr_zero(ways);
            sites_[neighbour(cell, direction)].mines |= way_back(direction);
        }
    }
}

void Field::settle(int cell) {
    if (sites_[cell].settled) return;
    std::size_t next = settled_.size();
    settle_one(cell);
    for (; next < settled_.size(); ++next) {
        const int opened = settled_[next];
        if (!layout_->is_zero(opened)) continue;
        for_each_neighbour(opened, sites_[opened].unknown, [&](int each) { settle_one(each); });
    }
}

void Field::settle_one(int cell) {
    Site& site = sites_[cell];
    site.settled = true;
    site.is_number = layout_->shows_number(cell);
    settled_.push_back(cell);
    --(layout_->is_mine(cell) ? mines_left_ : safe_left_);
    if (site.is_number && site.unknown != 0) {
        ++live_numbers_;
        changes_.push_back(cell);
    }
    for (unsigned ways = covered_[cell].unknown; ways != 0; ways &= ways - 1) {
        const int direction = std::countr_zero(ways);
        const int next = neighbour(cell, direction);
        Site& other = sites_[next];
        other.unknown &= ~way_back(direction);
        if (site.is_number) other.numbers |= way_back(direction);
        if (!other.is_number) continue;
        if (other.unknown == 0) {
            --live_numbers_;
        } else {
            changes_.push_back(next);
        }
    }
}

}  // namespace sweeper::coach::composer
