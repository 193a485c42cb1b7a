#include "app/screens/figures/pace_curve.hpp"

#include <algorithm>

namespace sweeper::app {

ui::Curve pace_curve(const play::Pace& pace, Millis length, ui::Tone tone) {
    constexpr int steps = 100;
    const Millis end = pace.time_of(pace.solved());
    ui::Curve curve{.tone = tone};
    for (int step = 0; step <= steps; ++step)
        curve.points.push_back(pace_point(pace, length, end * step / steps));
    return curve;
}

Vec pace_point(const play::Pace& pace, Millis length, Millis time) {
    return {
        static_cast<float>(time) / static_cast<float>(std::max<Millis>(1, length)),
        static_cast<float>(pace.solved_at(time)) / static_cast<float>(std::max(1, pace.bbbv()))};
}

}  // namespace sweeper::app
