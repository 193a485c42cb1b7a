#pragma once

#include <string>
#include <string_view>

#include "base/progress.hpp"
#include "play/round.hpp"

// A board as a line of text to pass on. docs/learning.md describes the format.
namespace sweeper::formats {

// The most cells of a board whose mines have to be spelled out, because no seed gives them.
constexpr int largest_spelled_board = 10'000;

// The round's rules, mines and start; nothing until its mines are laid.
std::optional<play::Setup> board_to_share(const play::Round& round);

// Both may deal the board, which can be slow, and both throw Error.

// `board` has a layout.
std::string write_board_code(const play::Setup& board, Progress& progress);

// Gives a chosen board.
play::Setup read_board_code(std::string_view code, Progress& progress);

}  // namespace sweeper::formats
