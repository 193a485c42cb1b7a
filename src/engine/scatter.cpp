#include "engine/scatter.hpp"

namespace sweeper {
namespace {

// The cells that must stay clear, in ascending order.
std::vector<int> kept_clear(const Rules& rules, Point first) {
    if (rules.first_click == FirstClick::any) return {};
    std::vector<int> clear{rules.grid.index(first)};
    if (rules.first_click == FirstClick::opening &&
        has_room_for_opening(rules.grid, rules.mines, first)) {
        rules.grid.for_each_neighbour(first, [&](int index) { clear.push_back(index); });
        std::sort(clear.begin(), clear.end());
    }
    return clear;
}

}  // namespace

bool has_room_for_opening(Grid grid, int mines, Point first) {
    int block = 1;
    grid.for_each_neighbour(first, [&](int /*index*/) { ++block; });
    return mines <= grid.cells() - block;
}

Layout scatter(const Rules& rules, Point first, Random& random) {
    const std::vector<int> clear = kept_clear(rules, first);
    const auto nth_allowed = [&](int n) {
        for (const int skipped : clear) n += n >= skipped ? 1 : 0;
        return n;
    };

    // Floyd's sampling: one draw per mine at any density, with no list of cells to shuffle.
    Layout layout(rules.grid);
    const int allowed = rules.grid.cells() - static_cast<int>(clear.size());
    for (int last = allowed - rules.mines; last < allowed; ++last) {
        const int drawn = nth_allowed(random.below(last + 1));
        layout.set_mine(layout.is_mine(drawn) ? nth_allowed(last) : drawn);
    }
    return layout;
}

}  // namespace sweeper
