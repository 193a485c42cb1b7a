#pragma once

#include "play/setup.hpp"

namespace sweeper::play {

// The community's levels. Its beginner board is smaller than the usual one.
constexpr std::array<Preset, 3> ranked_boards{{{"beginner", {8, 8}, 10}, presets[1], presets[2]}};

// The index into ranked_boards of the one with this size and mine count.
std::optional<int> find_ranked_board(const Rules& rules);

// One life, classic mines, a safe first click and nothing that assists.
constexpr Rules ranked_rules(const Preset& board) {
    return {.grid = board.grid,
            .mines = board.mines,
            .lives = 1,
            .mode = Mode::classic,
            .first_click = FirstClick::safe};
}

// Ranked rules on a ranked board, with no chords by left click.
bool is_ranked(const Setup& setup);

}  // namespace sweeper::play
