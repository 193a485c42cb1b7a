#pragma once

#include <optional>

#include "base/progress.hpp"
#include "engine/game.hpp"
#include "engine/random.hpp"

namespace sweeper::dealer {

// What the player should be told about a ruling. Replays hold these numbers.
enum class RulingKind : std::uint8_t {
    none = 0,
    no_room_for_opening = 1,  // the first click is safe but no zero
    no_board_found = 2,       // no-guess dealing used up its budget; the move is not made
    cancelled = 3,            // the move is not made
    spared = 4,               // a forced guess lay on a mine, which was moved
    punished = 5,             // strict: a guess was made while `missed_safe` was provably safe
    undecided = 6,            // the solver ran out of budget and the mine could not be moved
};

// Where the mines lie for one move. It is a value, so a stored round replays without the dealer.
struct Ruling {
    std::optional<Layout> layout;  // set when the mines are first laid or have moved
    RulingKind kind = RulingKind::none;
    std::optional<Point> missed_safe;
    // With no_board_found: a grade that the same seed and click do deal. No replay holds it.
    std::optional<Difficulty> nearest_grade;

    bool allows_move() const {
        return kind != RulingKind::no_board_found && kind != RulingKind::cancelled;
    }
};

// False when rule() would return an empty ruling at once. It never depends on the hidden mines.
bool needs_ruling(const Game& game, Move move);

// Decides by the game's mode. The same game, move and seed give the same ruling on any machine.
Ruling rule(const Game& game, Move move, Seed seed, Progress& progress);

}  // namespace sweeper::dealer
