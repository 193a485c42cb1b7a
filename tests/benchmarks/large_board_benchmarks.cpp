#include <benchmark/benchmark.h>

#include <fstream>

#include "app/app.hpp"
#include "formats/native/msreplay.hpp"
#include "support/virtual_display.hpp"

// The real app under Xvfb, in this process, since tracing a million cells would hide the frame.
namespace sweeper::app {
namespace {

template <class Work>
double millis_of(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

// From the event to the frame on screen.
double answer(App& app, SDL_Event event) {
    SDL_PushEvent(&event);
    return millis_of([&] { app.run_once(); });
}

double press(App& app, SDL_Keycode key) {
    return answer(app, {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = KMOD_LSHIFT}}});
}

// Until the session has its answer and that is on screen.
double await_session(App& app) {
    double time = 0;
    while (app.parts().session.waiting()) {
        time += millis_of([] { SDL_WaitEvent(nullptr); }) + answer(app, {.type = SDL_USEREVENT});
    }
    return time;
}

double first_click(App& app) {
    answer(app, {.button = {
                     .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 300, .y = 300}});
    const double time = answer(
        app,
        {.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = 300, .y = 300}});
    return time + await_session(app);
}

// The median frame while panning, at whichever zoom is slowest.
double slowest_zoom(App& app) {
    double slowest = 0;
    press(app, SDLK_z);
    for (int zoom = 0; zoom < 34; ++zoom, press(app, SDLK_PLUS)) {
        std::array<double, 15> frames{};
        for (std::size_t i = 0; i < frames.size(); ++i)
            frames[i] = press(app, i % 2 == 0 ? SDLK_DOWN : SDLK_UP);
        std::sort(frames.begin(), frames.end());
        slowest = std::max(slowest, frames[frames.size() / 2]);
    }
    return slowest;
}

double peak_mib() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kib = 0;
    status >> kib;
    return kib / 1024;
}

struct Desktop {
    Desktop() {
        SDL_setenv("DISPLAY", display.name.c_str(), 1);
        SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    }

    test::VirtualDisplay display;
    test::ScratchFolder data;
    options::Context context{language::Strings(), data.path()};
};

void large_board(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    const Desktop desktop;
    const options::Context& context = desktop.context;
    for ([[maybe_unused]] auto iteration : state) {
        const Rules rules{.grid = {side, side},
                          .mines = side * side / 100 * static_cast<int>(state.range(1))};
        std::optional<App> app(std::in_place, context, play::Setup{.rules = rules, .seed = 1},
                               false);
        app->run_once();
        state.counters["first_click_ms"] = first_click(*app);
        state.counters["slowest_zoom_frame_ms"] = slowest_zoom(*app);
        const int opened = app->parts().session.board().opened;

        app.emplace(context, std::nullopt, false);
        state.counters["resume_ms"] = millis_of([&] {
            app->resume_latest();
            app->run_once();
            await_session(*app);
        });
        if (app->parts().session.board().opened != opened)
            state.SkipWithError("the game was not resumed");
        state.counters["peak_MiB"] = peak_mib();
    }
}
// At 5% mines the first click floods nearly the whole board.
BENCHMARK(large_board)
    ->ArgNames({"side", "percent"})
    ->Args({1000, 5})
    ->Args({1000, 20})
    ->Args({2000, 5})
    ->Args({2000, 20})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

// Forty needless guesses on the largest board, and then an undo.
void strict_guesses(benchmark::State& state) {
    constexpr int guesses = 40;
    const Desktop desktop;
    const Rules rules{.grid = {2000, 2000}, .mines = 800'000, .lives = 99, .mode = Mode::strict};
    for ([[maybe_unused]] auto iteration : state) {
        App app(desktop.context, play::Setup{.rules = rules, .seed = 1}, false);
        session::Session& session = app.parts().session;
        const auto stored = [&] {
            return static_cast<double>(formats::encode_replay(session.replay()).size());
        };
        session.play({Action::open, {8, 8}}, now);
        const double dealt = stored();
        for (int guess = 1; guess <= guesses; ++guess)
            session.play({Action::open, {40 * guess, 1000}}, now);
        state.counters["bytes_per_guess"] = (stored() - dealt) / guesses;

        app.run_once();
        const double held = answer(
            app, {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_z, .mod = KMOD_LCTRL}}});
        state.counters["undo_holds_window_ms"] = held;
        state.counters["undo_ms"] = held + await_session(app);
        state.counters["peak_MiB"] = peak_mib();
    }
}
BENCHMARK(strict_guesses)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace sweeper::app
