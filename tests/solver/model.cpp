#include "solver/model.hpp"

#include <map>

#include "support/any_grid.hpp"

namespace sweeper::test {
namespace {

void try_layouts(const solver::Position& position, int index, Layout& layout,
                 std::vector<Layout>& found) {
    if (layout.mines() >= position.mines) {
        if (fits(layout, position)) found.push_back(layout);
        return;
    }
    for (; index < position.grid.cells(); ++index) {
        if (!position.is_covered(index)) continue;
        layout.set_mine(index);
        try_layouts(position, index + 1, layout, found);
        layout.set_mine(index, false);
    }
}

// Tries every cell that tells some of the layouts apart, in every order.
class PerfectPlay {
public:
    using Set = std::vector<const Layout*>;

    // A hole or an open silent cell tells nothing.
    explicit PerfectPlay(const Layout& ground) {
        for (int index = 0; index < ground.grid().cells(); ++index)
            mute_.push_back(ground.is_hole(index) || ground.is_muted(index));
    }

    int wins(const Set& set) {
        if (const auto known = known_.find(set); known != known_.end()) return known->second;
        int best = 1;
        for (int index = 0; index < set[0]->grid().cells(); ++index) {
            if (mute_[index]) continue;
            const auto parts = split(set, index);
            const bool tells = !parts.empty() && parts.begin()->second.size() < set.size();
            if (tells) best = std::max(best, wins(set, index));
        }
        return known_[set] = best;
    }

    int wins(const Set& set, int first) {
        int sum = 0;
        for (const auto& [number, part] : split(set, first)) sum += wins(part);
        return sum;
    }

    static Set set_of(const std::vector<Layout>& layouts) {
        Set set;
        for (const Layout& layout : layouts) set.push_back(&layout);
        return set;
    }

private:
    static std::map<int, Set> split(const Set& set, int index) {
        std::map<int, Set> parts;
        for (const Layout* layout : set) {
            if (!layout->is_mine(index)) parts[layout->mines_around(index)].push_back(layout);
        }
        return parts;
    }

    std::vector<bool> mute_;
    std::map<Set, int> known_;
};

}  // namespace

int perfect_wins(const std::vector<Layout>& layouts, int first) {
    return PerfectPlay(layouts.front()).wins(PerfectPlay::set_of(layouts), first);
}

int perfect_wins(const std::vector<Layout>& layouts) {
    return PerfectPlay(layouts.front()).wins(PerfectPlay::set_of(layouts));
}

bool fits(const Layout& layout, const solver::Position& position) {
    for (int index = 0; index < position.grid.cells(); ++index) {
        const Cell shown =
            layout.is_mine(index) ? Cell::exploded : number_cell(layout.mines_around(index));
        const Cell seen = position.cells[index];
        if ((is_number(seen) || seen == Cell::exploded) && seen != shown) return false;
    }
    return layout.mines() == position.mines;
}

std::vector<Layout> all_layouts(const solver::Position& position) {
    Layout layout(position.grid);
    for (int index = 0; index < position.grid.cells(); ++index) {
        layout.set_mine(index, position.cells[index] == Cell::exploded);
        layout.set_muted(index, position.cells[index] == Cell::silent);
        if (position.cells[index] == Cell::hole) layout.cut_hole(index);
    }
    std::vector<Layout> found;
    try_layouts(position, 0, layout, found);
    return found;
}

solver::Position small_position_on_any_grid(Random& random, int max_covered) {
    const Layout layout = layout_on_any_grid(random, {6, 5}, 10 + random.below(35));
    solver::Position position(layout.grid(), layout.mines());
    const int cells = layout.grid().cells();
    for (int index = 0; index < cells; ++index) {
        if (layout.is_hole(index)) position.cells[index] = Cell::hole;
    }
    for (int covered = cells - layout.holes(); covered > max_covered;) {
        const int index = random.below(cells);
        if (!position.is_covered(index) || (layout.is_mine(index) && random.below(4) > 0)) continue;
        position.cells[index] = layout.is_mine(index) ? Cell::exploded : layout.shown(index);
        --covered;
    }
    return position;
}

solver::Position small_position(Random& random, int max_covered) {
    const Grid grid{1 + random.below(6), 1 + random.below(5)};
    const Layout layout = random_layout(grid, random.below(grid.cells() / 2 + 2), random);
    solver::Position position(grid, layout.mines());
    const int wanted = max_covered - random.below(4);
    for (int covered = grid.cells(); covered > wanted;) {
        const int index = random.below(grid.cells());
        if (!position.is_covered(index) || (layout.is_mine(index) && random.below(4) > 0)) continue;
        position.cells[index] =
            layout.is_mine(index) ? Cell::exploded : number_cell(layout.mines_around(index));
        --covered;
    }
    return position;
}

}  // namespace sweeper::test
