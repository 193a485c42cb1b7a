#pragma once

#include "dealer/ruling.hpp"
#include "solver/analysis.hpp"
#include "solver/best_move.hpp"
#include "store/digest.hpp"

namespace sweeper::test {

// Adds each guess of a one-life game, and its outcome.
inline void add_game(store::Digest& digest, const Rules& rules, Seed seed) {
    Game game(rules);
    const auto open_by_ruling = [&](Point at) {
        Progress unwatched;
        dealer::Ruling ruling = dealer::rule(game, {Action::open, at}, seed, unwatched);
        if (ruling.layout) game.lay(std::move(*ruling.layout));
        game.apply({Action::open, at});
    };
    open_by_ruling(solver::strongest_start(rules));
    while (!game.board().is_over()) {
        const solver::Position position(game.board());
        const std::vector<int> safe = solver::analyse(position).safe;
        for (const int cell : safe) game.apply({Action::open, rules.grid.point(cell)});
        if (!safe.empty()) continue;
        const int guess = solver::best_move(position).value();
        digest.add(guess);
        open_by_ruling(rules.grid.point(guess));
    }
    digest.add(game.board().state == State::won ? -1 : -2);
}

inline std::uint64_t solver_signature() {
    struct Series {
        int preset;
        Mode mode;
        FirstClick first_click;
        int games;
    };
    store::Digest digest;
    Seed seed = 1;
    for (const auto& [preset, mode, first_click, games] : {
             Series{0, Mode::classic, FirstClick::safe, 1300},
             Series{0, Mode::classic, FirstClick::any, 300},
             Series{1, Mode::classic, FirstClick::safe, 800},
             Series{1, Mode::no_guess, FirstClick::opening, 50},
             Series{1, Mode::fair, FirstClick::safe, 100},
             Series{2, Mode::classic, FirstClick::safe, 250},
             Series{2, Mode::classic, FirstClick::opening, 170},
             Series{2, Mode::strict, FirstClick::safe, 30},
         }) {
        const Rules rules{.grid = presets[preset].grid,
                          .mines = presets[preset].mines,
                          .lives = 1,
                          .mode = mode,
                          .first_click = first_click};
        for (int game = 0; game < games; ++game) add_game(digest, rules, seed = next_seed(seed));
    }
    return digest.value();
}

}  // namespace sweeper::test
