#include <benchmark/benchmark.h>
#include <minesweeper.h>

#include "play/measures/fewest_clicks.hpp"
#include "play/measures/zini.hpp"
#include "session/bot_game.hpp"
#include "solver/count/analysis.hpp"
#include "solver/positions.hpp"

namespace sweeper {
namespace {

std::vector<solver::Position> samples(benchmark::State& state, bool hard) {
    std::vector<solver::Position> positions;
    for (const auto& path : test::sample_files()) {
        const std::string name = path.filename().string();
        if (name.starts_with("hard") == hard && !name.starts_with("impossible")) {
            positions.push_back(test::read_sample(path));
        }
    }
    if (positions.empty()) state.SkipWithError("no samples in " SAMPLE_POSITIONS);
    return positions;
}

// One iteration analyses every sample of the kind, each from nothing.
void analyse_samples(benchmark::State& state, bool hard) {
    const std::vector<solver::Position> positions = samples(state, hard);
    for ([[maybe_unused]] auto iteration : state) {
        for (const auto& position : positions) benchmark::DoNotOptimize(solver::analyse(position));
    }
    state.counters["positions"] = static_cast<double>(positions.size());
}
BENCHMARK_CAPTURE(analyse_samples, ordinary, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analyse_samples, hard, true)->Unit(benchmark::kMillisecond);

// Its items are positions.
void analyse_through_the_library(benchmark::State& state) {
    const std::vector<solver::Position> positions = samples(state, false);
    std::vector<std::string> cells;
    for (const auto& position : positions)
        std::ranges::transform(position.cells, std::back_inserter(cells.emplace_back()), symbol_of);
    std::vector<double> chances(std::size_t{max_side} * max_side);
    for ([[maybe_unused]] auto iteration : state) {
        for (std::size_t at = 0; at < positions.size(); ++at) {
            const ms_position given{.size = sizeof given,
                                    .width = positions[at].grid.width,
                                    .height = positions[at].grid.height,
                                    .mines = positions[at].mines,
                                    .cells = cells[at].data()};
            if (ms_analyse(&given, chances.data(), chances.size(), nullptr) != MS_OK)
                state.SkipWithError("a sample was refused");
        }
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(positions));
}
BENCHMARK(analyse_through_the_library);

void fewest_clicks_on_expert(benchmark::State& state) {
    Random random(1);
    for ([[maybe_unused]] auto iteration : state) {
        const Layout layout = test::random_layout(presets[2].grid, presets[2].mines, random);
        state.counters["zini"] += play::zini(layout).value();
        state.counters["fewest"] += static_cast<double>(play::fewest_clicks(layout).value().size());
    }
}
BENCHMARK(fewest_clicks_on_expert)->Iterations(40)->Unit(benchmark::kMillisecond);

// Numbers strewn over the board make the widest components there are: this is the cost of giving
// up.
void analyse_strewn(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    Random random(1);
    const solver::Position position =
        test::partly_shown(test::random_layout({side, side}, side * side / 5, random),
                           [&](Point) { return random.below(100) < state.range(1); });
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["exact"] = solver::analyse(position).exact ? 1 : 0;
    }
}
BENCHMARK(analyse_strewn)
    ->ArgNames({"side", "percent_shown"})
    ->ArgsProduct({{50, 100, max_side}, {10, 25}})
    ->Unit(benchmark::kMillisecond);

// One iteration is one game, on the same boards in every run.
void play_expert(benchmark::State& state, FirstClick first_click, Point start) {
    const Rules rules{
        .grid = presets[2].grid, .mines = presets[2].mines, .lives = 1, .first_click = first_click};
    solver::Bot bot;
    Random random(1);
    double wins = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const play::Setup board{.rules = rules, .layout = scatter(rules, start, random)};
        wins += session::BotGame(bot, board, start).play_out() ? 1 : 0;
    }
    state.counters["wins"] = wins;
}
BENCHMARK_CAPTURE(play_expert, corner, FirstClick::safe, Point{})
    ->Iterations(1000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play_expert, opening, FirstClick::opening, (Point{3, 3}))
    ->Iterations(1000)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sweeper
