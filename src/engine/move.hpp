#pragma once

#include <cstdint>
#include <vector>

#include "engine/grid.hpp"

namespace sweeper {

enum class Action : std::uint8_t { open, mark, chord };

struct Move {
    Action action;
    Point at;

    friend bool operator==(Move, Move) = default;
};

// Why a move changes nothing.
enum class Refusal : std::uint8_t {
    none,
    game_over,
    off_board,
    hole,
    already_open,
    flagged,
    not_a_number,
    flags_differ,
    nothing_to_open,
};

struct MoveResult {
    Refusal refusal = Refusal::none;
    std::vector<int> changed;   // each cell whose look changed, once, the end's reveal included
    std::vector<int> exploded;  // the mines that this move opened
    int opened = 0;             // how many safe cells it opened
    int flags_cleared = 0;      // by its flood, in a game where floods do that

    bool accepted() const { return refusal == Refusal::none; }
};

}  // namespace sweeper
