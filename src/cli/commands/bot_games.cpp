#include "cli/commands/bot_games.hpp"

#include <chrono>
#include <deque>
#include <future>
#include <mutex>
#include <utility>

#include "session/bot_game.hpp"

namespace sweeper::cli {
namespace {

// Hands out the seeds, and puts the results back in their order.
class GameQueue {
public:
    struct Ticket {
        int number;
        Seed seed;
    };

    GameQueue(Seed first, int games) : seed_(first), games_(games) {}

    std::optional<Ticket> take() {
        const std::lock_guard lock(mutex_);
        const int number = collected_ + static_cast<int>(results_.size());
        if (number >= games_) return {};
        results_.emplace_back();
        return Ticket{number, std::exchange(seed_, next_seed(seed_))};
    }

    void record(int number, BotResult result) {
        const std::lock_guard lock(mutex_);
        results_[number - collected_] = result;
    }

    // The results up to the first game that is still being played.
    std::vector<BotResult> collect() {
        const std::lock_guard lock(mutex_);
        std::vector<BotResult> done;
        for (; !results_.empty(); results_.pop_front(), ++collected_) {
            const std::optional<BotResult>& next = results_.front();
            if (!next) break;
            done.push_back(*next);
        }
        return done;
    }

    void abandon() {
        const std::lock_guard lock(mutex_);
        games_ = 0;
    }

private:
    std::mutex mutex_;
    Seed seed_;
    int games_;
    int collected_ = 0;
    std::deque<std::optional<BotResult>> results_;
};

void work_through(GameQueue& queue, const BotSeries& series) try {
    solver::Bot bot(series.effort);
    play::Setup setup = series.setup;
    setup.rules.lives = 1;
    while (const std::optional<GameQueue::Ticket> ticket = queue.take()) {
        setup.seed = ticket->seed;
        BotResult result{ticket->seed};
        result.won = session::BotGame(bot, setup, series.start)
                         .play_out([&](const session::BotGame::Turn& turn) {
                             result.guesses += turn.risk ? 1 : 0;
                         });
        queue.record(ticket->number, result);
    }
} catch (...) {
    queue.abandon();
    throw;
}

}  // namespace

Score play_bot_games(const BotSeries& series, const std::function<void(const BotResult&)>& each,
                     const std::function<void(Score)>& report) {
    constexpr std::chrono::milliseconds report_interval(250);
    GameQueue queue(series.setup.seed, series.games);
    Score score;
    const auto collect = [&] {
        for (const BotResult& result : queue.collect()) {
            ++score.games;
            score.wins += result.won ? 1 : 0;
            each(result);
        }
    };
    std::vector<std::future<void>> workers(std::min(series.threads, series.games));
    for (std::future<void>& worker : workers)
        worker = std::async(std::launch::async, [&] { work_through(queue, series); });
    try {
        for (std::future<void>& worker : workers) {
            while (worker.wait_for(report_interval) != std::future_status::ready) {
                collect();
                report(score);
            }
            collect();
            worker.get();
        }
    } catch (...) {
        queue.abandon();  // or the workers would play on for a reader who has gone
        throw;
    }
    return score;
}

}  // namespace sweeper::cli
