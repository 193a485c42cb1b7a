#include "solver/model.hpp"

#include <map>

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

    int wins(const Set& set) {
        if (const auto known = known_.find(set); known != known_.end()) return known->second;
        int best = 1;
        for (int index = 0; index < set[0]->grid().cells(); ++index) {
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

    std::map<Set, int> known_;
};

}  // namespace

int perfect_wins(const std::vector<Layout>& layouts, int first) {
    return PerfectPlay().wins(PerfectPlay::set_of(layouts), first);
}

int perfect_wins(const std::vector<Layout>& layouts) {
    return PerfectPlay().wins(PerfectPlay::set_of(layouts));
}

bool fits(const Layout& layout, const solver::Position& position) {
    for (int index = 0; index < position.grid.cells(); ++index) {
        const Cell shown =
            layout.is_mine(index) ? Cell::exploded : number_cell(layout.mines_around(index));
        if (!position.is_covered(index) && position.cells[index] != shown) return false;
    }
    return layout.mines() == position.mines;
}

std::vector<Layout> all_layouts(const solver::Position& position) {
    Layout layout(position.grid);
    for (int index = 0; index < position.grid.cells(); ++index) {
        layout.set_mine(index, position.cells[index] == Cell::exploded);
    }
    std::vector<Layout> found;
    try_layouts(position, 0, layout, found);
    return found;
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
