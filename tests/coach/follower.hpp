#pragma once

#include "coach/proof/hint.hpp"
#include "play/round.hpp"

namespace sweeper::test {

// A player who does what each hint says, one move a second.
class Follower {
public:
    Follower(const Rules& rules, Seed seed) : round_({.rules = rules, .seed = seed}) {}

    const play::Round& round() const { return round_; }
    const Board& board() const { return round_.board(); }

    play::EventResult make(Action action, int cell) {
        return round_.play({action, board().grid().point(cell)}, [this] { return now_ += 1000; });
    }

    // Returns whether a mine went off.
    bool obey(const coach::Hint& hint) {
        bool hit = false;
        for (const int cell : hint.cells) {
            const bool mine = hint.kind == coach::Hint::Kind::mine;
            if (mine != (board().cells[cell] == Cell::flag)) make(Action::mark, cell);
            if (!mine) hit |= !make(Action::open, cell).result.exploded.empty();
        }
        return hit;
    }

private:
    play::Round round_;
    Millis now_ = 0;
};

}  // namespace sweeper::test
