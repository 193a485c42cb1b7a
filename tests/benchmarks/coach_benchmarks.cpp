#include <benchmark/benchmark.h>

#include <ctime>

#include "coach/follower.hpp"
#include "coach/review/review.hpp"

namespace sweeper {
namespace {

constexpr Rules expert{.grid = presets[2].grid, .mines = presets[2].mines, .lives = max_lives};

template <class Work>
double cpu_ms_of(Work&& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void report_spread(benchmark::State& state, std::vector<double> times) {
    std::sort(times.begin(), times.end());
    state.counters["samples"] = static_cast<double>(times.size());
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
    state.counters["max_ms"] = times.back();
}

// One iteration is an expert game played by hints to its end, with flags or without.
void expert_hints(benchmark::State& state) {
    std::vector<double> times;
    Seed seed = 0;
    for ([[maybe_unused]] auto iteration : state) {
        test::Follower player(expert, ++seed);
        while (!player.board().is_over()) {
            coach::Query query = coach::query_for(player.round());
            query.safe_cells_only = seed % 2 == 0;
            coach::Hint hint;
            times.push_back(cpu_ms_of([&] {
                hint = coach::find_hint(solver::Position(player.board()), query).value_or(hint);
            }));
            player.obey(hint);
        }
    }
    report_spread(state, std::move(times));
}
BENCHMARK(expert_hints)->Iterations(60)->Unit(benchmark::kMillisecond);

// The player opens the safe cells in reading order, so the review has many risks to weigh.
void expert_reviews(benchmark::State& state) {
    std::vector<double> times;
    Seed seed = 0;
    for ([[maybe_unused]] auto iteration : state) {
        test::Follower player(expert, ++seed);
        player.make(Action::open, expert.grid.cells() / 2);
        const Layout mines = player.round().layout().value_or(Layout(expert.grid));
        for (int cell = 0; cell < expert.grid.cells(); ++cell) {
            if (!mines.is_mine(cell) && can_open(player.board().cells[cell])) {
                player.make(Action::open, cell);
            }
        }
        times.push_back(cpu_ms_of(
            [&] { benchmark::DoNotOptimize(coach::review_game(player.round().recording())); }));
    }
    report_spread(state, std::move(times));
}
BENCHMARK(expert_reviews)->Iterations(60)->Unit(benchmark::kMillisecond);

void largest_board_hint(benchmark::State& state) {
    test::Follower player({.grid = {max_side, max_side}, .mines = 400'000}, 1);
    player.make(Action::open, max_side * (max_side + 1) / 2);
    const solver::Position position(player.board());
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(coach::find_hint(position, coach::query_for(player.round())));
    }
}
BENCHMARK(largest_board_hint)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sweeper
