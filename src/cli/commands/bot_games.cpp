#include "cli/commands/bot_games.hpp"

#include <chrono>
#include <future>
#include <mutex>
#include <utility>

#include "session/bot_game.hpp"

namespace sweeper::cli {
namespace {

// Hands out the seeds and collects the results.
class GameQueue {
public:
    GameQueue(Seed first, int games) : seed_(first), left_(games) {}

    std::optional<Seed> take() {
        const std::lock_guard lock(mutex_);
        if (left_ == 0) return {};
        --left_;
        return std::exchange(seed_, next_seed(seed_));
    }

    void record(bool won) {
        const std::lock_guard lock(mutex_);
        ++score_.games;
        score_.wins += won ? 1 : 0;
    }

    void abandon() {
        const std::lock_guard lock(mutex_);
        left_ = 0;
    }

    Score score() const {
        const std::lock_guard lock(mutex_);
        return score_;
    }

private:
    mutable std::mutex mutex_;
    Seed seed_;
    int left_;
    Score score_;
};

void work_through(GameQueue& queue, play::Setup setup, Point start) try {
    solver::Bot bot;
    setup.rules.lives = 1;
    while (const std::optional<Seed> seed = queue.take()) {
        setup.seed = *seed;
        queue.record(session::BotGame(bot, setup, start).play_out());
    }
} catch (...) {
    queue.abandon();
    throw;
}

}  // namespace

Score play_bot_games(const play::Setup& setup, Point start, int games, int threads,
                     const std::function<void(Score)>& report) {
    constexpr std::chrono::milliseconds report_interval(250);
    GameQueue queue(setup.seed, games);
    std::vector<std::future<void>> workers(std::min(threads, games));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] { work_through(queue, setup, start); });
    }
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(report_interval) != std::future_status::ready) report(queue.score());
        worker.get();
    }
    return queue.score();
}

}  // namespace sweeper::cli
