#pragma once

#include <string>

#include "play/round.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::cli {

// The board with numbered rows and columns. Once the round is over it shows the whole layout.
std::string draw_board(const play::Round& round, bool colour);
std::string draw_position(const solver::Position& position, bool colour);

}  // namespace sweeper::cli
