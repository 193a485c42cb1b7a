#pragma once

#include <functional>

#include "play/setup.hpp"

namespace sweeper::cli {

struct Score {
    int games = 0;
    int wins = 0;
};

// Has the solver play one-life games on the setup's seed and those that follow it. The threads
// change only the speed. `report` is called on this thread a few times a second.
// Throws Error if a board cannot be dealt.
Score play_bot_games(const play::Setup& setup, Point start, int games, int threads,
                     const std::function<void(Score)>& report);

}  // namespace sweeper::cli
