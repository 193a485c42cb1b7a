#pragma once

#include "app/ui/axis.hpp"
#include "app/ui/labels.hpp"
#include "app/ui/widget.hpp"
#include "base/histogram.hpp"

namespace sweeper::app::ui {

// At most `most` values, each the mean of a run of neighbours.
std::vector<double> averaged_down(const std::vector<double>& values, std::size_t most);

// The values from left to right, with a dot on the last. Without `label` it has no axis.
WidgetPtr line_chart(float height, std::vector<double> values, AxisLabel label = {});

WidgetPtr bar_chart(float height, Histogram histogram, AxisLabel label);

// Lines from one corner, with their points as shares of the width and of the height.
struct Curve {
    std::vector<Vec> points;
    Tone tone = &Palette::accent;
};

// The last curve is on top, and has a dot at `mark`.
WidgetPtr curves_chart(float height, std::vector<Curve> curves, std::optional<Vec> mark = {});

}  // namespace sweeper::app::ui
