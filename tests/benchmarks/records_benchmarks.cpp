#include <benchmark/benchmark.h>

#include "app/app.hpp"
#include "platform/calendar.hpp"
#include "store/history/made_up_games.hpp"
#include "support/foreign_files.hpp"
#include "support/virtual_display.hpp"

// The records in the real app under Xvfb, in this process and by the clock on the wall.
namespace sweeper::app {
namespace {

using Stopwatch = std::chrono::steady_clock;

double millis_since(Stopwatch::time_point start) {
    return std::chrono::duration<double, std::milli>(Stopwatch::now() - start).count();
}

class Desk {
public:
    Desk() {
        SDL_setenv("DISPLAY", display_.name.c_str(), 1);
        SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
        app.emplace(options::Context{language::Strings(), data.path()}, std::nullopt, false);
        frame();
    }

    // Returns how long it took.
    double frame() {
        const auto start = Stopwatch::now();
        app->feed({.type = SDL_USEREVENT});
        app->run_once();
        return millis_since(start);
    }

    void press(SDL_Keycode key) {
        app->feed({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key}}});
        frame();
    }

    // Returns the longest frame meanwhile.
    double await_widget(const std::string& id) {
        double longest = 0;
        while (!app->parts().screens.top().box_of(id)) {
            SDL_WaitEventTimeout(nullptr, 100);
            longest = std::max(longest, frame());
        }
        return longest;
    }

private:
    test::VirtualDisplay display_;

public:
    test::ScratchFolder data;
    std::optional<App> app;
};

// From asking for the screen to its figures being on it, and then each further page. In the menu,
// the player takes a quarter of a second to choose.
void open_records_of_100000_games(benchmark::State& state, bool by_menu) {
    Desk desk;
    test::fill_with_expert_games(desk.data.path(), 100'000, platform::calendar_millis());
    std::map<std::string, std::vector<double>> samples;
    for ([[maybe_unused]] auto run : state) {
        if (by_menu) {
            for (const SDL_Keycode key : {SDLK_ESCAPE, SDLK_DOWN, SDLK_DOWN}) desk.press(key);
            SDL_Delay(250);
        }
        const auto start = Stopwatch::now();
        by_menu ? desk.press(SDLK_RETURN) : desk.app->parts().routes.open(to::Records{});
        desk.frame();
        desk.await_widget("records.best_time");
        samples["open_ms"].push_back(millis_since(start));
        for (const char* page : {"top_tens_ms", "trends_ms", "games_ms"}) {
            const auto turned = Stopwatch::now();
            desk.press(SDLK_RIGHT);
            samples[page].push_back(millis_since(turned));
        }
        desk.app->parts().store_thread.wait();
        desk.app->parts().routes.show_game();
        desk.frame();
    }
    state.counters["first_open_ms"] = samples["open_ms"].front();
    for (auto& [name, times] : samples) {
        std::sort(times.begin(), times.end());
        state.counters[name] = times[times.size() / 2];
    }
}
BENCHMARK_CAPTURE(open_records_of_100000_games, by_menu, true)
    ->Iterations(11)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(open_records_of_100000_games, directly, false)
    ->Iterations(11)
    ->Unit(benchmark::kMillisecond);

// Expert wins of some 6,000 events each, as AVF files.
void import_8000_replays(benchmark::State& state) {
    const test::ScratchFolder files;
    for (Seed seed = 0; seed < 8000; ++seed)
        files.write(std::to_string(seed) + ".avf",
                    test::avf_file(test::model_game({30, 16}, 99, seed)));
    Desk desk;
    for ([[maybe_unused]] auto run : state) {
        desk.app->parts().routes.open(to::Import{{files.path()}});
        state.counters["longest_frame_ms"] = desk.await_widget("players");
    }
    state.counters["games"] =
        static_cast<double>(store::History(desk.data.path()).index().games.size());
}
BENCHMARK(import_8000_replays)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace sweeper::app
