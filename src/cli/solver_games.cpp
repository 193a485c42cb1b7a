#include "cli/solver_games.hpp"

#include <chrono>
#include <future>
#include <mutex>
#include <utility>

#include "dealer/ruling.hpp"
#include "solver/analysis.hpp"
#include "solver/autoplay.hpp"
#include "solver/best_move.hpp"
#include "text/message.hpp"

namespace sweeper::cli {
namespace {

void consult_dealer(Game& game, Move move, Seed seed) {
    Progress progress;
    dealer::Ruling ruling = dealer::rule(game, move, seed, progress);
    if (!ruling.allows_move()) throw text::Error({"verdict.no_board_found"});
    if (ruling.layout) game.lay(std::move(*ruling.layout));
}

// Where mines can move, the dealer has to see every guess.
bool wins_against_dealer(Game& game, Move first, Seed seed) {
    game.apply(first);
    while (!game.board().is_over()) {
        const solver::Position position(game.board());
        std::vector<int> cells = solver::analyse(position).safe;
        if (cells.empty()) {
            cells = {solver::best_move(position).value()};
            consult_dealer(game, {Action::open, position.grid.point(cells[0])}, seed);
        }
        for (const int index : cells) game.apply({Action::open, position.grid.point(index)});
    }
    return game.board().state == State::won;
}

bool solver_wins(const play::Setup& setup, Point start, Seed seed, solver::Autoplayer& player) {
    if (setup.layout) return player.wins(*setup.layout, start);
    Rules rules = setup.rules;
    rules.lives = 1;
    Game game(rules);
    consult_dealer(game, {Action::open, start}, seed);
    if (moves_mines(rules.mode)) {
        return wins_against_dealer(game, {Action::open, start}, seed);
    }
    return player.wins(game.layout().value(), start);
}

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

void work_through(GameQueue& queue, const play::Setup& setup, Point start) try {
    solver::Autoplayer player;
    while (const std::optional<Seed> seed = queue.take()) {
        queue.record(solver_wins(setup, start, *seed, player));
    }
} catch (...) {
    queue.abandon();
    throw;
}

}  // namespace

Score play_solver_games(const play::Setup& setup, Point start, int games, int threads,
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
