#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "support/drawn_boards.hpp"
#include "support/virtual_display.hpp"

namespace sweeper::test {

using nlohmann::json;

// Where the program is drawn: in its own X window, or in that of a nested compositor.
struct PlaceOnDisplay {
    std::string x_window;
    double left = 0;  // in the program's window coordinates
    double top = 0;
    double scale = 1;
};

// The real program on a virtual display, driven by xdotool and watched through --trace.
class PlayedWindow {
public:
    // The program of this build.
    PlayedWindow(const XDisplay& display, const ScratchFolder& data, Arguments options,
                 const Arguments& variables = {});

    // Any other, by a whole command.
    PlayedWindow(const XDisplay& display, Arguments command);

    // The program of this build, inside a compositor. `find` says where it has appeared.
    PlayedWindow(const XDisplay& display, const ScratchFolder& data, Arguments options,
                 const Arguments& variables, const std::function<PlaceOnDisplay()>& find);

    // The last state that was traced.
    const json& state() const { return state_; }
    Process& process() { return process_; }
    const std::string& id() const { return place_.x_window; }

    // These read on until the state passes, and throw if it never does.
    const json& await(const std::function<bool(const json&)>& passes);
    const json& await(const char* key, const json& value);
    const json& await_board(const Rows& rows) { return await("board", rows); }

    // Cells count from 1, and may lie off the board. Buttons are 1 left, 2 middle and 3 right.
    void click(int x, int y, int button = 1) const { on_cell(x, y, "click", button); }
    void press(int x, int y, int button) const { on_cell(x, y, "mousedown", button); }
    void release(int x, int y, int button) const { on_cell(x, y, "mouseup", button); }

    // Buttons 4 and 5 are the wheel, up and down. The key goes down and up with no wait between.
    void click_holding(const std::string& key, int x, int y, int button) const;

    void keys(Arguments names) const;

    // "%w" stands for the window.
    void xdotool(Arguments words) const;

    // Ctrl+Q, and the exit that follows.
    Finished quit();

private:
    Arguments move_to(int x, int y) const;
    void on_cell(int x, int y, const char* action, int button) const;

    const XDisplay& display_;
    Process process_;
    json state_;
    PlaceOnDisplay place_;
};

// `--board` with a file of these rows.
Arguments board_option(const ScratchFolder& folder, const Rows& rows, Arguments others = {});

}  // namespace sweeper::test
