#include "engine/scatter.hpp"

namespace sweeper {
namespace {

// The cell and its neighbours, in ascending order.
std::vector<int> block_around(const Rules& rules, Point first) {
    std::vector<int> block{rules.grid.index(first)};
    rules.grid.for_each_neighbour(first, [&](int index) {
        if (!is_cut_out(rules.grid, rules.shape, rules.grid.point(index))) block.push_back(index);
    });
    std::sort(block.begin(), block.end());
    return block;
}

bool has_room_beside(const Rules& rules, const std::vector<int>& block) {
    return rules.mines <=
           rules.grid.cells() - count_holes(rules.grid, rules.shape) - std::ssize(block);
}

// The cells that must stay clear, in ascending order.
std::vector<int> kept_clear(const Rules& rules, Point first) {
    if (rules.first_click == FirstClick::any) return {};
    if (rules.first_click == FirstClick::opening) {
        std::vector<int> block = block_around(rules, first);
        if (has_room_beside(rules, block)) return block;
    }
    return {rules.grid.index(first)};
}

// Floyd's sampling: one draw for each cell taken at any density, with no list to shuffle.
void draw_cells(int count, int allowed, Random& random, const auto& nth_allowed,
                const auto& is_taken, const auto& take) {
    for (int last = allowed - count; last < allowed; ++last) {
        const int drawn = nth_allowed(random.below(last + 1));
        take(is_taken(drawn) ? nth_allowed(last) : drawn);
    }
}

std::vector<int> cells_besides(const Layout& ground, const std::vector<int>& clear) {
    std::vector<int> cells;
    for (int index = 0; index < ground.grid().cells(); ++index) {
        if (!ground.is_hole(index) && !std::binary_search(clear.begin(), clear.end(), index))
            cells.push_back(index);
    }
    return cells;
}

}  // namespace

bool has_room_for_opening(const Rules& rules, Point first) {
    return has_room_beside(rules, block_around(rules, first));
}

Layout lay_ground(const Rules& rules, Point first, Random& random) {
    Layout ground(rules.grid, rules.shape);
    if (rules.silent == 0) return ground;
    const std::vector<int> cells = cells_besides(ground, kept_clear(rules, first));
    const auto allowed = static_cast<int>(cells.size());
    draw_cells(
        std::min(allowed, (ground.safe_cells() * rules.silent + 50) / 100), allowed, random,
        [&](int n) { return cells[n]; }, [&](int index) { return ground.is_muted(index); },
        [&](int index) { ground.set_muted(index); });
    return ground;
}

Layout scatter(Layout ground, const Rules& rules, Point first, Random& random) {
    const std::vector<int> clear = kept_clear(rules, first);
    const auto lay = [&](int allowed, const auto& nth_allowed) {
        draw_cells(
            rules.mines, allowed, random, nth_allowed,
            [&](int index) { return ground.is_mine(index); },
            [&](int index) { ground.set_mine(index); });
    };
    if (ground.holes() > 0) {
        const std::vector<int> cells = cells_besides(ground, clear);
        lay(static_cast<int>(cells.size()), [&](int n) { return cells[n]; });
    } else {
        lay(rules.grid.cells() - static_cast<int>(clear.size()), [&](int n) {
            for (const int skipped : clear) n += n >= skipped ? 1 : 0;
            return n;
        });
    }
    return ground;
}

}  // namespace sweeper
