#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/gfx/canvas.hpp"

// A chart's upright axis.
namespace sweeper::app::ui {

// Turns a value on an axis into its label.
using AxisLabel = std::function<std::string(double)>;

constexpr float axis_width = 50;
constexpr float axis_line_height = 18;
constexpr TextStyle axis_style{12, false};

struct Axis {
    double lowest;
    double highest;
    double step;

    float y_of(double value, Rect plot) const {
        return plot.bottom() - plot.h * static_cast<float>((value - lowest) / (highest - lowest));
    }
};

// One that holds the values, of which there has to be one. If `rounded`, its ends are round
// numbers.
Axis axis_for(const std::vector<double>& values, bool rounded, int most_steps = 3);

// Its lines across the plot, with their labels to the left of it.
void draw_axis(Canvas& canvas, Rect plot, const Axis& axis, const AxisLabel& label);

}  // namespace sweeper::app::ui
