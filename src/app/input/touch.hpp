#pragma once

#include <map>
#include <vector>

#include "app/ui/input.hpp"

namespace sweeper::app {

// Tells taps, long presses, swipes and pinches apart.
class TouchReader {
public:
    struct Gestures {
        std::optional<Vec> tap;
        std::optional<Vec> long_press;
        std::vector<Input> motions;
    };

    // `window` is in points.
    Gestures read(const SDL_TouchFingerEvent& finger, Rect window, Millis time);

    // A long press fires while the finger is still down.
    std::optional<Millis> long_press_due() const { return long_press_due_; }
    Gestures wait(Millis time);

private:
    std::vector<Input> move_finger(SDL_FingerID finger, Vec to, Millis time);

    std::map<SDL_FingerID, Vec> fingers_;
    Vec start_;
    std::optional<Millis> long_press_due_;  // set while the touch can still become a tap
};

}  // namespace sweeper::app
