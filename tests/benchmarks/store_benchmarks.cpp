#include <benchmark/benchmark.h>
#include <fstream>

#include "platform/system.hpp"
#include "session/archive/backups.hpp"
#include "session/records/autosave.hpp"
#include "session/records/ended_game.hpp"
#include "store/history/made_up_games.hpp"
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
        const play::Pointer to =
            play::centre_of(grid.point(index), Grid{}, round.setup().cell_size);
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

void fill_history(const platform::Path& folder) {
    test::fill_with_expert_games(folder, stored_games, 1'800'000'000'000,
                                 expert_win(1).recording());
}

void back_up_and_restore(benchmark::State& state) {
    const test::ScratchFolder data;
    const test::ScratchFolder other;
    fill_history(data.path());
    const platform::Path file = other.path() / "all.msbackup";
    Progress progress;
    for ([[maybe_unused]] auto run : state) {
        const Millis start = platform::steady_millis();
        session::back_up(data.path(), file, tell_nobody, progress);
        const Millis backed_up = platform::steady_millis();
        session::restore(other.path(), file, tell_nobody, progress);
        state.counters["backup_ms"] = static_cast<double>(backed_up - start);
        state.counters["restore_ms"] = static_cast<double>(platform::steady_millis() - backed_up);
    }
    const auto size = std::filesystem::file_size(data.path() / "history.db");
    state.counters["bytes_per_game"] = static_cast<double>(size) / stored_games;
}
BENCHMARK(back_up_and_restore)->Unit(benchmark::kSecond)->Iterations(1);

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
