#include <benchmark/benchmark.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <thread>

#include "support/virtual_display.hpp"

// Last, because Xlib's macros clash with ordinary names.
#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>

// The real window under Xvfb, beside Simon Tatham's Mines where that is installed.
namespace sweeper::test {
namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

const std::string peer_program = "/usr/games/sgt-mines";

double millis_since(SteadyClock::time_point start) {
    return std::chrono::duration<double, std::milli>(SteadyClock::now() - start).count();
}

double quantile(std::vector<double> values, double part) {
    std::sort(values.begin(), values.end());
    return values[static_cast<std::size_t>(part * static_cast<double>(values.size() - 1))];
}

// The sum of the values in a status file whose names contain `name`.
double status_value(const std::filesystem::path& folder, std::string_view name) {
    std::ifstream status(folder / "status");
    double sum = 0;
    for (std::string line; std::getline(status, line);) {
        if (line.find(name) != std::string::npos) sum += std::stod(line.substr(line.find(':') + 1));
    }
    return sum;
}

std::filesystem::path proc_folder(const Process& process) {
    return std::filesystem::path("/proc") / std::to_string(process.id());
}

double wake_ups_a_second(const Process& process, std::chrono::seconds after) {
    const auto switches = [&] {
        double sum = 0;
        for (const auto& task :
             std::filesystem::directory_iterator(proc_folder(process) / "task")) {
            sum += status_value(task.path(), "ctxt_switches");
        }
        return sum;
    };
    std::this_thread::sleep_for(after);
    const double before = switches();
    std::this_thread::sleep_for(10s);
    return (switches() - before) / 10;
}

class Desk {
public:
    Desk() : x_(XOpenDisplay(display_.name.c_str()), XCloseDisplay) {
        XSelectInput(x_.get(), DefaultRootWindow(x_.get()), SubstructureNotifyMask);
    }

    Arguments ours() const {
        return display_.around({"SDL_AUDIODRIVER=dummy", WINDOW_PROGRAM, "--trace", "--preset",
                                "expert", "--seed", "1", "--lives", "99"});
    }
    Arguments bare() const { return display_.around({BARE_PROGRAM}); }
    Arguments peer() const { return display_.around({peer_program, "30x16n99"}); }

    void forget_events() { XSync(x_.get(), True); }

    void await_window() {
        XEvent event{};
        while (event.type != MapNotify) XNextEvent(x_.get(), &event);
        window_ = event.xmap.window;
    }

    void focus() {
        XSetInputFocus(x_.get(), window_, RevertToParent, CurrentTime);
        XSync(x_.get(), False);
        std::this_thread::sleep_for(300ms);
    }

    // Presses on a cell and waits; the time that it returns is that of the release.
    SteadyClock::time_point click(const nlohmann::json& state, int x, int y) {
        const int tile = state["tile"];
        XWarpPointer(x_.get(), None, window_, 0, 0, 0, 0,
                     state["origin"][0].get<int>() + x * tile + tile / 2,
                     state["origin"][1].get<int>() + y * tile + tile / 2);
        XTestFakeButtonEvent(x_.get(), Button1, True, 0);
        XSync(x_.get(), False);
        std::this_thread::sleep_for(45ms);
        const auto released = SteadyClock::now();
        XTestFakeButtonEvent(x_.get(), Button1, False, 0);
        XFlush(x_.get());
        return released;
    }

    void press_key(char letter) {
        for (const int down : {True, False}) {
            XTestFakeKeyEvent(x_.get(), XKeysymToKeycode(x_.get(), letter), down, 0);
        }
        XFlush(x_.get());
    }

private:
    VirtualDisplay display_;
    std::unique_ptr<Display, int (*)(Display*)> x_;
    ::Window window_ = 0;
};

nlohmann::json next_state(Process& game) {
    return nlohmann::json::parse(game.read_line().value());
}

// Ours is timed to its first frame on screen, and the peer only to the mapping of its window.
void start_up(benchmark::State& state) {
    Desk desk;
    std::map<std::string, std::vector<double>> samples;
    const auto sample = [&](const std::string& name, const Arguments& command) {
        desk.forget_events();
        const auto start = SteadyClock::now();
        Process process(command);
        name == "ours" ? static_cast<void>(process.read_line()) : desk.await_window();
        samples[name + "_ms"].push_back(millis_since(start));
        std::this_thread::sleep_for(300ms);
        samples[name + "_MiB"].push_back(status_value(proc_folder(process), "VmRSS") / 1024);
    };
    for ([[maybe_unused]] auto iteration : state) {
        sample("ours", desk.ours());
        if (access(peer_program.c_str(), X_OK) == 0) sample("peer", desk.peer());
    }
    for (const auto& [name, values] : samples) state.counters[name] = quantile(values, 0.5);
}
BENCHMARK(start_up)->Iterations(21)->Unit(benchmark::kMillisecond);

// From sending a release to reading the trace line that follows its frame. A bare window on a
// display of its own takes turns with ours, game by game.
void input_to_frame(benchmark::State& state, const char* settings) {
    const ScratchFolder data;
    data.write("settings.json", settings);
    Desk desk;
    Arguments command = desk.ours();
    command.insert(command.end(), {"--data-dir", data.path().string()});
    Process game(command);
    desk.await_window();
    nlohmann::json shown = next_state(game);
    desk.focus();
    Desk bare_desk;
    Process bare(bare_desk.bare());
    bare_desk.await_window();
    bare_desk.focus();

    constexpr int clicks_a_game = 12;
    std::map<std::string, std::vector<double>> samples;
    for ([[maybe_unused]] auto iteration : state) {
        for (int cell = 255, made = 0; made < clicks_a_game; cell = (cell + 37) % 480) {
            if (shown["board"][cell / 30].get<std::string>()[cell % 30] != 'H') continue;
            const auto released = desk.click(shown, cell % 30, cell / 30);
            const std::string line = game.read_line().value();
            samples[made++ == 0 ? "first_click" : "ours"].push_back(millis_since(released));
            shown = nlohmann::json::parse(line);
        }
        desk.press_key('r');
        shown = next_state(game);
        for (int made = 1; made < clicks_a_game; ++made) {
            const auto released = bare_desk.click(shown, made, made);
            bare.read_line();
            samples["bare"].push_back(millis_since(released));
        }
    }
    for (const auto& [name, times] : samples) {
        state.counters[name + "_median_ms"] = quantile(times, 0.5);
        state.counters[name + "_p95_ms"] = quantile(times, 0.95);
    }
}
BENCHMARK_CAPTURE(input_to_frame, usual, "{}")->Iterations(25)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(input_to_frame, speed_layout, R"({"speed_layout": true, "cell_size": 24})")
    ->Iterations(25)
    ->Unit(benchmark::kMillisecond);

void wake_ups(benchmark::State& state) {
    Desk desk;
    Process game(desk.ours());
    desk.await_window();
    const nlohmann::json shown = next_state(game);
    desk.focus();
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["idle_per_s"] = wake_ups_a_second(game, 5s);
        desk.click(shown, 15, 8);
        next_state(game);
        state.counters["sounding_per_s"] = wake_ups_a_second(game, 5s);
        state.counters["playing_per_s"] = wake_ups_a_second(game, 50s);  // the device has closed
    }
}
BENCHMARK(wake_ups)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace sweeper::test
