#pragma once

#include <string>
#include <vector>

#include "engine/game.hpp"

namespace sweeper::test {

using Rows = std::vector<std::string>;

// `*` is a mine; any other character is safe.
Layout layout_of(const Rows& rows);

// The rules with the size and mine count of the layout.
Rules fitted(Rules rules, const Layout& layout);

Game game_on(const Rows& rows, const Rules& rules = {});

Rows rows_of(const Board& board);
Rows rows_of(const Layout& layout);

}  // namespace sweeper::test
