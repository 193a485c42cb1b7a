#pragma once

#include "app/ui/widget.hpp"
#include "base/histogram.hpp"

namespace sweeper::app::ui {

// Turns a value on an axis into its label.
using AxisLabel = std::function<std::string(double)>;

// At most `most` values, each the mean of a run of neighbours.
std::vector<double> averaged_down(const std::vector<double>& values, std::size_t most);

// The values from left to right, with a dot on the last. Without `label` it has no axis.
WidgetPtr line_chart(float height, std::vector<double> values, AxisLabel label = {});

WidgetPtr bar_chart(float height, Histogram histogram, AxisLabel label);

}  // namespace sweeper::app::ui
