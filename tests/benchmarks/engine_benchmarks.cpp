#include <benchmark/benchmark.h>

#include "engine/game.hpp"
#include "engine/scatter.hpp"

namespace sweeper {
namespace {

// A whole first click on the largest board: making the game, dealing, and the flood.
void first_click_2000x2000(benchmark::State& state) {
    const Rules rules{.grid = {max_side, max_side}, .mines = static_cast<int>(state.range(0))};
    const Point centre{max_side / 2, max_side / 2};
    Random random(1);
    for ([[maybe_unused]] auto iteration : state) {
        Game game(rules);
        game.lay(scatter(rules, centre, random));
        state.counters["opened"] = game.apply({Action::open, centre}).opened;
    }
}
BENCHMARK(first_click_2000x2000)
    ->ArgName("mines")
    ->Arg(1)
    ->Arg(40'000)
    ->Arg(200'000)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sweeper
