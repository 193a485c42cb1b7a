#pragma once

#include "app/gfx/window_place.hpp"
#include "app/input/receiver.hpp"
#include "platform/files.hpp"

namespace sweeper::app {

// Animation advances in steps of this length, whatever the frame rate.
constexpr Millis animation_step = 4;

// A screen's board, as --trace reports it.
struct ShownBoard {
    const Board* board;
    Millis time;
    std::uint64_t revision;  // differs whenever the board does
    Rect first_cell;
    bool paused = false;
    bool dealing = false;
};

class Screen : public Receiver {
public:
    // Returns whether it used the input. Keys that it leaves go to the common shortcuts.
    virtual bool handle(const Input& input) = 0;

    // Runs once in every pass of the loop, to take up the answers of workers.
    virtual void poll(Millis /*now*/) {}

    // While it is animating, the loop calls step() every animation_step.
    virtual bool animating() const { return false; }
    virtual void step() {}

    // How long until it looks different without any input; nothing if it never will.
    virtual std::optional<Millis> next_change(Millis /*now*/) const { return std::nullopt; }

    virtual void draw(Canvas& canvas, Millis now) = 0;

    virtual std::optional<ShownBoard> shown_board(Millis /*now*/) const { return std::nullopt; }

    // Where one of its widgets is, so that tests can click it as a player would.
    virtual std::optional<Rect> box_of(const std::string& /*id*/) { return std::nullopt; }

    // How large a window that is fitted to its content has to be.
    virtual Vec wanted_size() const { return usual_window; }

    // Files that were dropped on the window. Returns whether it took them.
    virtual bool take_files(const std::vector<platform::Path>& /*files*/) { return false; }

    // A dialog is drawn over the nearest screen below it that is none.
    virtual bool is_dialog() const { return false; }

    // Another screen has opened over this one, or the last of those has closed.
    virtual void covered(Millis /*now*/) {}
    virtual void uncovered(Millis /*now*/) {}
};

using ScreenPtr = std::unique_ptr<Screen>;

}  // namespace sweeper::app
