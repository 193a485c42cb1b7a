#pragma once

#include "app/ui/axis.hpp"
#include "app/ui/widget.hpp"

namespace sweeper::app::ui {

// Dots over time, with a line through their running mean.
struct Scatter {
    struct Dot {
        float across;  // from 0 to 1
        double value;
    };
    struct Tick {
        float across;
        std::string label;
    };

    // The dots go from left to right, and there has to be one.
    Scatter(std::vector<Dot> all_dots, std::vector<Tick> all_ticks);

    std::vector<Dot> dots;
    std::vector<Tick> ticks;
    std::vector<Dot> trend;
    Axis axis{};  // a few far dots lie on its end, so that they do not flatten the rest
    std::uint64_t version;
    int chosen;  // by the keyboard
};

struct ScatterSpec {
    std::string id;
    float height = 0;
    AxisLabel label;
    std::function<std::string(int dot)> describe;
    std::function<void(int dot)> open;
};

WidgetPtr scatter_chart(ScatterSpec spec, Scatter& scatter);

}  // namespace sweeper::app::ui
