#pragma once

#include <string_view>

#include "base/progress.hpp"
#include "play/setup.hpp"
#include "solver/deduce/position.hpp"

// A board in any of the forms that people pass on, told apart by content: a board code, a game ID,
// a link, a `.board`, a `.mine` position or a grid. Both functions give a chosen board, may deal
// it, which can be slow, and throw Error.
namespace sweeper::formats {

// This reads MBF too. `kind` is for a grid or a position that does not name its own.
play::Setup read_board_file(std::string_view bytes, Progress& progress,
                            GridKind kind = GridKind::square);

// For text that was typed, pasted or dropped, and may never have been meant as a board.
play::Setup read_pasted_board(std::string_view given, Progress& progress);

// A `.mine` position that is no board, since it leaves some mine in doubt or no layout fits it.
// Nothing for any other form.
std::optional<solver::Position> read_unsolved_position(std::string_view bytes,
                                                       GridKind kind = GridKind::square);

}  // namespace sweeper::formats
