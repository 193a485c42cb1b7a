#include "support/played_window.hpp"

namespace sweeper::test {
namespace {

Arguments own_command(const ScratchFolder& data, Arguments options, const Arguments& variables) {
    options.insert(options.begin(), {WINDOW_PROGRAM, "--data-dir", data.path().string()});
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
    : PlayedWindow(display, own_command(data, std::move(options), variables)) {}

PlayedWindow::PlayedWindow(const XDisplay& display, Arguments command)
    : display_(display), process_(display.around(traced_in_silence(std::move(command)))) {
    await([](const json& state) { return state.is_object(); });
    window_ = run(display_.around({"xdotool", "search", "--sync", "--all", "--onlyvisible", "--pid",
                                   std::to_string(process_.id())}))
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
    std::replace(words.begin(), words.end(), std::string("%w"), window_);
    words.insert(words.begin(), "xdotool");
    const Finished finished = run(display_.around(words));
    if (finished.status != 0) throw std::runtime_error("xdotool failed: " + finished.err);
}

void PlayedWindow::on_cell(int x, int y, const char* action, int button) const {
    const auto coordinate = [&](int axis, int cell) {
        const double at =
            state_["origin"][axis].get<double>() + (cell - 0.5) * state_["tile"].get<double>();
        return std::to_string(static_cast<int>(at));
    };
    xdotool({"mousemove", "--window", "%w", coordinate(0, x), coordinate(1, y), action,
             std::to_string(button)});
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
