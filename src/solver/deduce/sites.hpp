#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/grid.hpp"

namespace sweeper::solver {

// Names a grid's cells by *site*, an index with a margin, so that a neighbour is one addition away
// and needs no bounds check. A step that leads to no cell ends on a site that is none.
class Sites {
public:
    // From a site to its neighbours, by direction.
    using Steps = std::array<int, 8>;

    explicit Sites(Grid grid);

    Grid grid() const { return grid_; }
    bool are_squares() const { return grid_.kind == GridKind::square; }
    int stride() const { return grid_.width + margin; }
    // Every cell's site is below this.
    int count() const { return (grid_.height + 2 * margin) * stride() + margin; }
    // And so is every site that a step from a cell ends on.
    int reach() const { return grid_.neighbourhood().degree < 8 ? 2 * count() : count(); }

    int site_of(Point at) const { return (at.y + margin) * stride() + at.x + margin; }
    Point point_of(int site) const {
        const int offset = site - site_of({0, 0});
        return {offset % stride(), offset / stride()};
    }

    const Steps& steps(int site) const {
        return are_squares() ? square_steps_ : steps_[place_[site]];
    }
    // For squares only, up to two cells each way.
    int step(Point offset) const { return offset.y * stride() + offset.x; }

private:
    static constexpr int margin = 2;

    Steps steps_from(Point at) const;

    Grid grid_;
    Steps square_steps_{};
    std::vector<Steps> steps_;         // of the few sorts of place on any other grid
    std::vector<std::uint8_t> place_;  // by site
};

}  // namespace sweeper::solver
