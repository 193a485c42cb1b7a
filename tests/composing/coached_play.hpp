#pragma once

#include <algorithm>
#include <vector>

#include "coach/journey/puzzle.hpp"
#include "coach/proof/hint.hpp"
#include "engine/game.hpp"
#include "formats/boards/chosen_board.hpp"

namespace sweeper::composing {

struct CoachedPlay {
    std::vector<coach::Hint> hints;
    bool won = false;

    // Hints that try every arrangement, for want of a shorter argument.
    int by_cases() const {
        const auto tries_cases = [](const Message& reason) {
            return reason.key.find("cases") != std::string::npos;
        };
        return static_cast<int>(
            std::count_if(hints.begin(), hints.end(), [&](const coach::Hint& hint) {
                const std::vector<Message>& reasons = hint.steps.back().reason;
                return std::any_of(reasons.begin(), reasons.end(), tries_cases);
            }));
    }

    // The most numbers that one hint speaks of.
    int most_numbers() const {
        std::size_t most = 0;
        for (const coach::Hint& hint : hints)
            most = std::max(most, coach::numbers_lit(hint.steps).size());
        return static_cast<int>(most);
    }
};

// Plays the real game by the coach's hints, until it ends or the coach has to guess.
inline CoachedPlay play_by_hints(const coach::Puzzle& puzzle) {
    const Grid grid = puzzle.layout.grid();
    Game game(formats::chosen_board(puzzle.layout).rules);
    game.lay(puzzle.layout);
    for (const int cell : puzzle.given) game.apply({Action::open, grid.point(cell)});
    CoachedPlay play;
    while (game.board().state == State::playing) {
        std::optional<coach::Hint> hint = coach::find_hint(solver::Position(game.board()));
        if (!hint || hint->kind == coach::Hint::Kind::guess) break;
        const Action action = hint->kind == coach::Hint::Kind::mine ? Action::mark : Action::open;
        for (const int cell : hint->cells) {
            if (can_open(game.board().cells[cell])) game.apply({action, grid.point(cell)});
        }
        play.hints.push_back(std::move(*hint));
    }
    play.won = game.board().state == State::won;
    return play;
}

}  // namespace sweeper::composing
