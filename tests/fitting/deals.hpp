#pragma once

#include <functional>

#include "engine/scatter.hpp"
#include "solver/bot/bot.hpp"

namespace sweeper::fitting {

struct Deal {
    Rules rules;
    Point start;
};

// Mostly expert boards, with enough of other grids, shapes and densities to play those well too.
inline Deal pick_deal(Random& random) {
    const int draw = random.below(100);
    const Preset& preset = presets[draw < 6 ? 0 : draw < 12 ? 1 : 2];
    Rules rules{.grid = preset.grid, .mines = preset.mines};
    if (draw >= 88) {
        const int longest = draw == 99 ? 50 : 24;
        const GridKind kind = draw < 91   ? GridKind::hex
                              : draw < 93 ? GridKind::wrap
                                          : GridKind::square;
        rules.grid = {5 + random.below(longest), 5 + random.below(longest), kind};
        rules.mines = rules.grid.cells() * (12 + random.below(18)) / 100;
    }
    if (random.below(10) < 3) return {rules, {3, 3}};
    rules.first_click = FirstClick::safe;
    return {rules, {0, 0}};
}

// The bot opens what is proven. `guess` is told how many cells are open, and names a cell.
inline void play_game(solver::Bot& bot, const Deal& deal, Random& random,
                      const std::function<int(int)>& guess) {
    const Layout layout = scatter(deal.rules, deal.start, random);
    bot.start({deal.rules.grid, deal.rules.mines});
    int open = 0;
    for (std::vector<int> cells{layout.grid().index(deal.start)}; !layout.is_mine(cells.front());) {
        for (const int cell : cells) bot.see(cell, layout.shown(cell));
        open += static_cast<int>(cells.size());
        if (open == layout.safe_cells()) return;
        cells = bot.prove(solver::Bot::Depth::until_a_cell_is_safe).safe;
        if (cells.empty()) cells = {guess(open)};
    }
}

// The scout is fitted to a search that does without it.
inline constexpr solver::Effort unscouted{.scouts = false, .candidates = 6, .rounds = {}};

}  // namespace sweeper::fitting
