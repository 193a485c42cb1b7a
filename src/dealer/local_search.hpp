#pragma once

#include <optional>

#include "engine/game.hpp"
#include "engine/random.hpp"

namespace sweeper::dealer {

// Both functions start from the true layout, flip one covered cell, and search outward for other
// flips that put every number right again. The search is bounded and stays near the cell.

// True if the numbers near a cell leave no way for it to be a mine. False proves nothing.
bool is_locally_safe(const Game& game, int index);

// A layout that agrees with the board and has no mine at `index`, where the game's layout has one.
// It differs in few cells and is not drawn evenly. Empty if none was found.
std::optional<Layout> move_mine_locally(const Game& game, int index, Random& random);

}  // namespace sweeper::dealer
