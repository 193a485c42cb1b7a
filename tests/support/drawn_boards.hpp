#pragma once

#include <string>
#include <vector>

#include "engine/game.hpp"

namespace sweeper::test {

using Rows = std::vector<std::string>;

// `*` is a mine, `#` a hole and `B` a silent cell; any other character is safe.
Layout layout_of(const Rows& rows, GridKind kind = GridKind::square);

// The rules with the size, ground and mine count of the layout.
Rules fitted(Rules rules, const Layout& layout);

Game game_on(const Rows& rows, const Rules& rules = {});

Rows rows_of(const Board& board);
Rows rows_of(const Layout& layout);

}  // namespace sweeper::test
