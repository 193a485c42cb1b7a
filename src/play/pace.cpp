#include "play/pace.hpp"

#include <algorithm>
#include <cmath>

namespace sweeper::play {
namespace {

// Single cells would show only the order of the clicks, and whole halves nothing to learn from.
int regions_along(int cells) {
    constexpr int usual_side = 4;
    constexpr int most_regions = 8;
    return std::clamp((cells + usual_side / 2) / usual_side, std::min(cells, 2), most_regions);
}

}  // namespace

Pace::Pace(const Layout& mines) : grid_(mines.grid()), unit_of_cell_(bbbv_units(mines)) {
    units_.resize(*std::max_element(unit_of_cell_.begin(), unit_of_cell_.end()) + 1);
    std::vector<std::array<std::int64_t, 2>> sums(units_.size());
    for (int index = 0; index < grid_.cells(); ++index) {
        const int unit = unit_of_cell_[index];
        if (unit == no_unit) continue;
        const Point at = grid_.point(index);
        const int cells = ++units_[unit].covered;
        units_[unit].cell = {static_cast<int>((sums[unit][0] += at.x) / cells),
                             static_cast<int>((sums[unit][1] += at.y) / cells)};
    }
}

Pace::Pace(const Layout& mines, const Recording& so_far) : Pace(mines) {
    for (Rerun rerun(so_far); !rerun.at_end();) note(rerun.step(), rerun.round());
}

void Pace::note(const EventResult& event_result, const Round& round) {
    if (!event_result.move || round.board().state == State::ready) return;
    if (!start_) start_ = event_result.move->at;

    std::vector<int> done;
    for (const int index : event_result.result.changed) {
        const int unit = unit_of_cell_[index];
        if (unit == no_unit || !is_open_and_safe(round.board().cells[index])) continue;
        if (--units_[unit].covered == 0) done.push_back(unit);
    }
    const auto waited = static_cast<double>(round.time_played() - time_of(solved()));
    for (const int unit : done) units_[unit].cost = waited / static_cast<double>(done.size());
    times_.insert(times_.end(), done.size(), round.time_played());
}

int Pace::solved_at(Millis time) const {
    return static_cast<int>(std::upper_bound(times_.begin(), times_.end(), time) - times_.begin());
}

std::optional<Millis> lead_of(const Pace& own, const Pace& rival, Millis now) {
    const int solved = own.solved();
    if (solved > rival.solved()) return std::nullopt;
    const Millis lead = rival.time_of(solved) - own.time_of(solved);
    return solved == rival.solved() ? lead : std::min(lead, rival.time_of(solved + 1) - now);
}

Margin margin_of(const Pace& own, const Pace& rival) {
    const int solved = std::min(own.solved(), rival.solved());
    return {solved, rival.time_of(solved) - own.time_of(solved), own.solved() == own.bbbv(),
            rival.solved() == rival.bbbv()};
}

std::vector<RegionGain> gains_by_region(const Pace& own, const Pace& rival) {
    const Grid grid = own.grid();
    const Grid blocks{regions_along(grid.width), regions_along(grid.height)};
    std::vector<std::optional<double>> gains(blocks.cells());
    for (int unit = 0; unit < own.bbbv(); ++unit) {
        const Pace::Unit& mine = own.units()[unit];
        const std::optional<double>& theirs = rival.units()[unit].cost;
        if (!mine.cost || !theirs) continue;
        std::optional<double>& gain = gains[blocks.index(
            {mine.cell.x * blocks.width / grid.width, mine.cell.y * blocks.height / grid.height})];
        gain = gain.value_or(0) + *theirs - *mine.cost;
    }

    const auto corner_of = [&](Point block) {
        return Point{(block.x * grid.width + blocks.width - 1) / blocks.width,
                     (block.y * grid.height + blocks.height - 1) / blocks.height};
    };
    std::vector<RegionGain> regions;
    for (int index = 0; index < blocks.cells(); ++index) {
        const std::optional<double> gain = gains[index];
        if (!gain) continue;
        const Point block = blocks.point(index);
        const Point from = corner_of(block);
        const Point to = corner_of({block.x + 1, block.y + 1});
        regions.push_back({from, {to.x - from.x, to.y - from.y}, std::llround(*gain)});
    }
    return regions;
}

}  // namespace sweeper::play
