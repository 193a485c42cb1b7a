#pragma once

#include <functional>

#include "play/setup.hpp"
#include "solver/guess/effort.hpp"

namespace sweeper::cli {

struct Score {
    int games = 0;
    int wins = 0;
};

struct BotResult {
    Seed seed = 0;
    bool won = false;
    int guesses = 0;  // after the first click
};

// One-life games on the setup's seed and those that follow it. The threads change only the speed.
struct BotSeries {
    play::Setup setup;
    Point start;
    int games;
    int threads;
    solver::Effort effort;
};

// Both functions are called on this thread: `each` for every game in the order of the seeds, and
// `report` a few times a second. Throws Error if a board cannot be dealt.
Score play_bot_games(const BotSeries& series, const std::function<void(const BotResult&)>& each,
                     const std::function<void(Score)>& report);

}  // namespace sweeper::cli
