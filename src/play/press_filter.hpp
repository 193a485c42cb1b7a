#pragma once

#include "play/event.hpp"

namespace sweeper::play {

// Keeps a press that began off the board, and its release, away from the round.
class PressFilter {
public:
    bool admits(EventKind kind, bool on_board);
    bool any_held() const { return held_ != 0; }

private:
    unsigned held_ = 0;  // one bit for each button whose press was admitted
};

}  // namespace sweeper::play
