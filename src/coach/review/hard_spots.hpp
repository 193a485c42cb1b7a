#pragma once

#include <optional>
#include <vector>

#include "coach/proof/hint.hpp"
#include "engine/layout.hpp"

namespace sweeper::coach {

// A point at which a flawless player has to think harder.
struct HardSpot {
    enum class Kind : std::uint8_t {
        pair,   // single numbers have run out
        chain,  // a stall at which the numbers prove a safe cell
        total,  // a stall at which it takes the mine total too
        guess,
    };

    Kind kind;
    solver::Position position;  // with flags on the mines found so far
    int percent_open;
};

constexpr std::string_view name_of(HardSpot::Kind kind) {
    constexpr std::array<std::string_view, 4> names{"pair", "chain", "mine-total", "guess"};
    return names[static_cast<int>(kind)];
}

constexpr int most_hard_spots = 99;
constexpr int most_cells_graded = 250'000;

// What a board asks of a player who starts at one cell.
struct BoardLogic {
    // Nothing if it needs a guess, or if it is too large or tangled to tell.
    std::optional<Difficulty> grade;
    bool needs_guess = false;
    // In the order of play: its stalls and guesses, or else the places that need two numbers.
    std::vector<HardSpot> spots;
    bool has_more_spots = false;

    // In JSON and the string table: the grade's name, "guess" or "unknown".
    std::string_view name() const {
        return grade ? name_of(*grade) : needs_guess ? "guess" : "unknown";
    }
};

// Plays the board from the safe cell. After a guess it goes on from the safest cell that is safe.
BoardLogic study_board(const Layout& layout, Point first, Progress& progress);

// For the mines as they last lay, from the round's first click; nothing before there was one.
// It tells of the mines, so it is not for a game that goes on.
Work<BoardLogic> study_for(const play::Round& round);

std::optional<Hint> explain_spot(const HardSpot& spot, const solver::Budget& budget = {});

}  // namespace sweeper::coach
