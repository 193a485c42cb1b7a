#pragma once

#include <optional>

#include "engine/game.hpp"
#include "engine/progress.hpp"
#include "engine/random.hpp"

namespace sweeper::dealer {

// What the player should be told about a ruling.
enum class Verdict : std::uint8_t {
    none,
    no_room_for_opening,  // the first click is safe but no zero
    no_board_found,       // no-guess dealing used up its budget; the move is not made
    cancelled,            // the move is not made
    spared,               // a forced guess lay on a mine, which was moved
    punished,             // strict: a guess was made while `missed_safe` was provably safe
    undecided,            // the solver ran out of budget and the mine could not be moved
};

// Where the mines lie for one move. It is a value, so a stored round replays without the dealer.
struct Ruling {
    std::optional<Layout> layout;  // set when the mines are first laid or have moved
    Verdict verdict = Verdict::none;
    std::optional<Point> missed_safe;

    bool allows_move() const {
        return verdict != Verdict::no_board_found && verdict != Verdict::cancelled;
    }
};

// False when rule() would return an empty ruling at once. It never depends on the hidden mines.
bool needs_ruling(const Game& game, Move move);

// Decides by the game's mode. The same game, move and seed give the same ruling on any machine.
Ruling rule(const Game& game, Move move, Seed seed, Progress& progress);

}  // namespace sweeper::dealer
