#pragma once

#include "support/played_window.hpp"

namespace sweeper::test {

struct WaylandScreen {
    int width = 0;  // in pixels
    int height = 0;
    double scale = 1;
};

// A Wayland desktop with floating windows, shown in a virtual X display whose input it takes.
class NestedSway {
public:
    explicit NestedSway(WaylandScreen screen);
    ~NestedSway() { sway_.terminate(); }
    NestedSway(const NestedSway&) = delete;
    NestedSway& operator=(const NestedSway&) = delete;

    // The game, with no X display to fall back on.
    PlayedWindow open(const ScratchFolder& data, Arguments options) const;

    // What sway knows of its one window, once there is one. Sizes are in its scaled units.
    json window() const;

    // Such as "resize set 800 600".
    void command(const std::string& words) const;

    // The red, green and blue bytes of the screen's pixels, row by row.
    std::string screenshot() const;

private:
    Arguments variables() const;
    json ask(const Arguments& words) const;

    WaylandScreen screen_;
    VirtualDisplay display_;
    ScratchFolder sockets_;
    Process sway_;
};

}  // namespace sweeper::test
