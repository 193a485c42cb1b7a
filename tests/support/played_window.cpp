#include "support/played_window.hpp"

#include <fstream>
#include <sstream>

#include "platform/system.hpp"

namespace sweeper::test {
namespace {

// The library that `scripts/test compat` puts in the place of the system's SDL2.
std::optional<std::string> sdl2_compat() {
    return platform::environment("MINESWEEPER_SDL2_COMPAT");
}

// The loader only warns of a library that it cannot preload.
void require_the_chosen_sdl(const Process& process) {
    if (!sdl2_compat()) return;
    std::ostringstream loaded;
    loaded << std::ifstream("/proc/" + std::to_string(process.id()) + "/maps").rdbuf();
    if (loaded.str().find("libSDL3") == std::string::npos)
        throw std::runtime_error("the game does not run on sdl2-compat");
}

Arguments own_command(const ScratchFolder& data, Arguments options, const Arguments& variables) {
    options.insert(options.begin(), {WINDOW_PROGRAM, "--data-dir", data.path().string()});
    if (sdl2_compat()) options.insert(options.begin(), "LD_PRELOAD=" + *sdl2_compat());
    options.insert(options.begin(), variables.begin(), variables.end());
    return options;
}

Arguments traced_in_silence(Arguments command) {
    command.insert(command.begin(), "SDL_AUDIODRIVER=dummy");
    command.emplace_back("--trace");
    return command;
}

}  // namespace

PlayedWindow::PlayedWindow(const XDisplay& display, const ScratchFolder& data, Arguments options,
                           const Arguments& variables)
    : PlayedWindow(display, own_command(data, std::move(options), variables)) {
    require_the_chosen_sdl(process_);
}

PlayedWindow::PlayedWindow(const XDisplay& display, const ScratchFolder& data, Arguments options,
                           const Arguments& variables, const std::function<PlaceOnDisplay()>& find)
    : display_(display),
      process_(traced_in_silence(own_command(data, std::move(options), variables))) {
    await([](const json& state) { return state.is_object(); });
    require_the_chosen_sdl(process_);
    place_ = find();
    xdotool({"windowfocus", "--sync", "%w", "sleep", "0.3"});
}

PlayedWindow::PlayedWindow(const XDisplay& display, Arguments command)
    : display_(display), process_(display.around(traced_in_silence(std::move(command)))) {
    await([](const json& state) { return state.is_object(); });
    place_.x_window = run(display_.around({"xdotool", "search", "--sync", "--all", "--onlyvisible",
                                           "--pid", std::to_string(process_.id())}))
                          .lines()
                          .at(0);
    // SDL swallows a click that comes within 10 ms of the focus.
    xdotool({"windowraise", "%w", "windowfocus", "--sync", "%w", "sleep", "0.3"});
}

const json& PlayedWindow::await(const std::function<bool(const json&)>& passes) {
    while (!passes(state_)) {
        const std::optional<std::string> line = process_.read_line();
        if (!line) {
            throw std::runtime_error("the window stopped at " + state_.dump().substr(0, 2000) +
                                     '\n' + process_.terminate().err);
        }
        state_ = json::parse(*line);
    }
    return state_;
}

const json& PlayedWindow::await(const char* key, const json& value) {
    return await([&](const json& state) { return state.at(key) == value; });
}

void PlayedWindow::xdotool(Arguments words) const {
    std::replace(words.begin(), words.end(), std::string("%w"), place_.x_window);
    words.insert(words.begin(), "xdotool");
    const Finished finished = run(display_.around(words));
    if (finished.status != 0) throw std::runtime_error("xdotool failed: " + finished.err);
}

Arguments PlayedWindow::move_to(int x, int y) const {
    const auto coordinate = [&](int axis, int cell) {
        const double tile = state_["tile"];
        const double pitch = axis == 1 ? state_.value("row_pitch", tile) : tile;
        const double shift = axis == 0 && state_.contains("row_pitch") && y % 2 == 0 ? tile / 2 : 0;
        const double at = state_["origin"][axis].get<double>() + (cell - 0.5) * pitch + shift;
        return std::to_string(
            static_cast<int>((at + (axis == 0 ? place_.left : place_.top)) * place_.scale));
    };
    return {"mousemove", "--window", "%w", coordinate(0, x), coordinate(1, y)};
}

void PlayedWindow::on_cell(int x, int y, const char* action, int button) const {
    Arguments words = move_to(x, y);
    words.insert(words.end(), {action, std::to_string(button)});
    xdotool(std::move(words));
}

void PlayedWindow::click_holding(const std::string& key, int x, int y, int button) const {
    Arguments words = move_to(x, y);
    const std::string number = std::to_string(button);
    words.insert(words.end(), {"keydown", "--delay", "0", key, "mousedown", number, "mouseup",
                               number, "keyup", key});
    xdotool(std::move(words));
}

void PlayedWindow::keys(Arguments names) const {
    names.insert(names.begin(), "key");
    xdotool(std::move(names));
}

Finished PlayedWindow::quit() {
    keys({"ctrl+q"});
    return process_.finish();
}

Arguments board_option(const ScratchFolder& folder, const Rows& rows, Arguments others) {
    std::string content;
    for (const std::string& row : rows) content += row + '\n';
    others.insert(others.end(), {"--board", folder.write("board.txt", content)});
    return others;
}

}  // namespace sweeper::test
