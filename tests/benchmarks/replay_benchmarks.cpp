#include <benchmark/benchmark.h>

#include <nlohmann/json.hpp>

#include "formats/json/replay_json.hpp"
#include "play/playback.hpp"
#include "store/files/replay_file.hpp"
#include "support/foreign_files.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::test {
namespace {

// Loads, plays, measures and prints 1,000 expert replays of some 6,000 events each.
void analyse_1000_expert_replays(benchmark::State& state, const std::string& name) {
    const ScratchFolder folder;
    std::vector<std::string> paths;
    for (Seed seed = 0; seed < 20; ++seed) {
        for (const SampleFile& file : in_every_format(model_game({30, 16}, 99, seed))) {
            if (file.name != name) continue;
            paths.push_back(folder.write(std::to_string(seed) + name, file.bytes));
        }
    }
    while (state.KeepRunning()) {
        for (std::size_t count = 0; count < 1000; ++count) {
            const formats::Replay replay = store::load_replay(paths[count % paths.size()]);
            benchmark::DoNotOptimize(replay_json(replay).dump());
        }
    }
    state.counters["events"] =
        static_cast<double>(store::load_replay(paths[0]).recording.events.size());
}
BENCHMARK_CAPTURE(analyse_1000_expert_replays, avf, "game.avf")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analyse_1000_expert_replays, rmv, "v1.rmv")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analyse_1000_expert_replays, evf, "v4.evf")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analyse_1000_expert_replays, mvf, "v97.mvf")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analyse_1000_expert_replays, rawvf, "game.rawvf")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analyse_1000_expert_replays, own, "game.msreplay")->Unit(benchmark::kMillisecond);

// 20,000 flags and openings on the largest board.
play::Round largest_round() {
    play::Round round({.rules = {.grid = {max_side, max_side}, .mines = 700'000}, .seed = 1});
    Random random(1);
    for (Millis time = 0; time < 20'000; ++time) {
        const Point cell{random.below(max_side), random.below(max_side)};
        const bool mine =
            round.layout() && round.layout()->is_mine(round.board().grid().index(cell));
        round.play({mine ? Action::mark : Action::open, cell}, [&] { return time; });
    }
    return round;
}

void seek_at_random(benchmark::State& state, play::Recording recording) {
    play::Playback playback(std::move(recording));
    Random random(2);
    while (state.KeepRunning()) playback.seek(random.below(static_cast<int>(playback.length())));
}
BENCHMARK_CAPTURE(seek_at_random, expert, model_game({30, 16}, 99, 1).recording);
BENCHMARK_CAPTURE(seek_at_random, largest, largest_round().recording());

void measure_the_largest_board(benchmark::State& state) {
    const play::Round round = largest_round();
    while (state.KeepRunning()) benchmark::DoNotOptimize(measure(round));
}
BENCHMARK(measure_the_largest_board)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sweeper::test
