#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

#include "dealer/local_search.hpp"
#include "dealer/no_guess/no_guess.hpp"
#include "dealer/ruling.hpp"
#include "engine/scatter.hpp"

namespace sweeper {
namespace {

Rules rules_of(const benchmark::State& state, Mode mode) {
    return {.grid = {static_cast<int>(state.range(0)), static_cast<int>(state.range(1))},
            .mines = static_cast<int>(state.range(2)),
            .mode = mode};
}

Point centre_of(Grid grid) {
    return {grid.width / 2, grid.height / 2};
}

// A board for each seed from 1 up, clicked in the centre.
void no_guess(benchmark::State& state) {
    const Game game(rules_of(state, Mode::no_guess));
    const Move click{Action::open, centre_of(game.rules().grid)};
    std::vector<double> millis;
    int failures = 0;
    for ([[maybe_unused]] auto iteration : state) {
        Progress progress;
        const std::clock_t start = std::clock();
        if (!dealer::rule(game, click, millis.size() + 1, progress).layout) ++failures;
        millis.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::sort(millis.begin(), millis.end());
    state.counters["median_ms"] = millis[millis.size() / 2];
    state.counters["worst_ms"] = millis.back();
    state.counters["failures"] = failures;
}
BENCHMARK(no_guess)
    ->Args({9, 9, 10})
    ->Args({16, 16, 40})
    ->Args({30, 16, 99})
    ->Args({30, 16, 130})
    ->Args({30, 16, 170})
    ->Args({9, 9, 35})
    ->Args({50, 50, 500})
    ->Args({100, 100, 2000})
    ->Args({1000, 1000, 150'000})
    ->Args({2000, 2000, 825'000})
    ->Args({40, 2, 15})  // no such board exists, so this times the whole budget
    ->Unit(benchmark::kMillisecond);

// The share of random layouts that logic finishes from an opening in the centre.
void share_without_guess(benchmark::State& state) {
    const Rules rules = rules_of(state, Mode::classic);
    const Point first = centre_of(rules.grid);
    Random random(1);
    int finished = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (dealer::logic_finishes(scatter(rules, first, random), first)) ++finished;
    }
    state.counters["share"] = benchmark::Counter(finished, benchmark::Counter::kAvgIterations);
}
BENCHMARK(share_without_guess)
    ->Args({9, 9, 10})
    ->Args({16, 16, 40})
    ->Args({30, 16, 99})
    ->Iterations(200'000)
    ->Unit(benchmark::kMicrosecond);

// A strict game with the top half open, so that the frontier runs right across the board.
Game half_played(const Rules& rules) {
    Game game(rules);
    Random random(1);
    game.lay(scatter(rules, {0, 0}, random));
    for (int index = 0; index < rules.grid.cells() / 2; ++index) {
        if (!game.layout().value().is_mine(index))
            game.apply({Action::open, rules.grid.point(index)});
    }
    return game;
}

// Clicks the frontier where nearby numbers prove it safe, or guesses needlessly in the bottom row.
void strict_click(benchmark::State& state, bool guesses) {
    const Game game = half_played(rules_of(state, Mode::strict));
    const Grid grid = game.rules().grid;
    Progress progress;
    std::vector<Move> clicks;
    for (int x = 0; x < grid.width; ++x) {
        const Move click{Action::open, {x, guesses ? grid.height - 1 : grid.height / 2}};
        if (!dealer::needs_ruling(game, click)) continue;
        const int index = grid.index(click.at);
        if (guesses ? !game.layout().value().is_mine(index)
                    : dealer::is_locally_safe(game, index)) {
            clicks.push_back(click);
        }
    }
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(dealer::rule(game, clicks[next++ % clicks.size()], 1, progress));
    }
}
BENCHMARK_CAPTURE(strict_click, proved, false)
    ->Args({30, 16, 99})
    ->Args({1000, 1000, 150'000})
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(strict_click, punished, true)
    ->Args({30, 16, 99})
    ->Args({1000, 1000, 150'000})
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace sweeper
