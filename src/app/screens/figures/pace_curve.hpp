#pragma once

#include "app/ui/charts.hpp"
#include "play/pace.hpp"

namespace sweeper::app {

// The 3BV solved over a chart that is `length` of the clock wide.
ui::Curve pace_curve(const play::Pace& pace, Millis length, ui::Tone tone);
Vec pace_point(const play::Pace& pace, Millis length, Millis time);

}  // namespace sweeper::app
