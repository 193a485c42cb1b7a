#include "app/ui/axis.hpp"

#include <algorithm>
#include <cmath>

#include "base/histogram.hpp"

namespace sweeper::app::ui {

Axis axis_for(const std::vector<double>& values, bool rounded, int most_steps) {
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    const double range = std::max({*most - *least, *most / 20, 0.03});
    const double step = round_step(range / most_steps);
    if (!rounded) return {(*least + *most - range) / 2, (*least + *most + range) / 2, step};
    const double highest = std::max(std::ceil(*most / step - 1e-6) * step, step);
    return {std::min(std::floor(*least / step + 1e-6) * step, highest - step), highest, step};
}

void draw_axis(Canvas& canvas, Rect plot, const Axis& axis, const AxisLabel& label) {
    const long steps = std::lround((axis.highest - axis.lowest) / axis.step);
    for (long i = 0; i <= steps; ++i) {
        const double value = axis.lowest + static_cast<double>(i) * axis.step;
        const float y = axis.y_of(value, plot);
        canvas.fill({plot.x, y, plot.w, 1}, canvas.palette().line);
        canvas.text(
            label(value),
            {plot.x - axis_width - 4, y - axis_line_height / 2, axis_width - 4, axis_line_height},
            axis_style, canvas.palette().muted, Align::right);
    }
}

}  // namespace sweeper::app::ui
