#include <benchmark/benchmark.h>
#include <fstream>

#include "base/histogram.hpp"
#include "session/records/autosave.hpp"
#include "session/records/ended_game.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::store {
namespace {

constexpr int stored_games = 100'000;

// A win without flags, with the pointer in motion for all of the 0.4 s between clicks.
play::Round expert_win(Seed seed) {
    play::Round round({.rules = play::ranked_rules(play::ranked_boards[2]), .seed = seed});
    const Grid grid = round.board().grid();
    Random random(seed);
    Millis time = 0;
    while (!round.board().is_over()) {
        const int index = random.below(grid.cells());
        const std::optional<Layout>& mines = round.layout();
        if (round.board().cells[index] != Cell::covered || (mines && mines->is_mine(index)))
            continue;
        const play::Pointer from = round.pointer();
        const play::Pointer to = play::centre_of(grid.point(index), round.setup().cell_size);
        for (int step = 1; step <= 50; ++step) {
            round.play(
                {time += 8,
                 play::EventKind::pointer_move,
                 {from.x + (to.x - from.x) * step / 50, from.y + (to.y - from.y) * step / 50}});
        }
        round.play({time, play::EventKind::left_down, to});
        round.play({time, play::EventKind::left_up, to});
    }
    return round;
}

// One real game, stored many times over with other figures.
void fill_history(const platform::Path& folder) {
    History history(folder);
    std::vector<EndedGame> batch(1000, session::own_game({expert_win(1).recording()}, 0));
    Random random(1);
    for (int count = 0; count < stored_games;) {
        for (EndedGame& game : batch) {
            game.token = game.fingerprint = random.below(INT32_MAX) + (Token{1} << 32) * ++count;
            game.record.started = 1'700'000'000'000 + std::int64_t{count} * 200'000;
            game.record.metrics.time = 50'000 + random.below(40'000) + random.below(40'000);
            game.record.outcome = random.below(3) == 0 ? Outcome::won : Outcome::lost;
        }
        history.import_games(batch);
    }
}

// All that the statistics screen reads and works out, from opening the file on.
void open_statistics(benchmark::State& state) {
    const test::ScratchFolder data;
    fill_history(data.path());
    for ([[maybe_unused]] auto run : state) {
        const HistoryIndex history_index = History(data.path()).index();
        const Group group = groups_of(history_index).front();
        std::vector<double> times;
        for (const int position : statistics_of(history_index, group).wins) {
            times.push_back(static_cast<double>(history_index.games[position].time) / 1000);
        }
        benchmark::DoNotOptimize(histogram_of(times, 20));
        benchmark::DoNotOptimize(select_games(history_index, {.group = group}));
    }
    const auto size = std::filesystem::file_size(data.path() / "history.db");
    state.counters["bytes_per_game"] = static_cast<double>(size) / stored_games;
}
BENCHMARK(open_statistics)->Unit(benchmark::kMillisecond)->Iterations(10);

// From meeting a zeroed first page to having the games in a new one.
void salvage_history(benchmark::State& state) {
    const test::ScratchFolder data;
    fill_history(data.path());
    const platform::Path file = data.path() / "history.db";
    std::fstream(file, std::ios::in | std::ios::out | std::ios::binary) << std::string(4096, '\0');
    for ([[maybe_unused]] auto run : state) {
        History history(data.path(), {.repairs = true, .retell = session::retell_game});
        state.counters["games"] = static_cast<double>(history.index().games.size());
    }
}
BENCHMARK(salvage_history)->Unit(benchmark::kSecond)->Iterations(1);

// One more event in the journal of a square board, a fifth of it mines.
void save_one_event(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    play::Round round({.rules = {.grid = {side, side}, .mines = side * side / 5}});
    round.play({0, play::EventKind::open, {8, 8}});
    const test::ScratchFolder data;
    Journal journal(data.path(), 1, {{round.setup()}});
    journal.extend(round.recording().events, round.recording().rulings, 0);
    journal.save();
    std::array<play::Event, 1> next{};
    for ([[maybe_unused]] auto run : state) {
        next[0].time += 50;
        journal.extend(next, {}, 0);
        journal.save();
    }
}
BENCHMARK(save_one_event)->Arg(20)->Arg(2000)->Unit(benchmark::kMicrosecond)->Iterations(100'000);

}  // namespace
}  // namespace sweeper::store
