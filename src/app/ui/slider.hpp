#pragma once

#include "app/ui/labels.hpp"

namespace sweeper::app::ui {

// Something to point out above a slider's track.
struct SliderMark {
    float at;
    Tone tone;
};

// All positions run from 0 to 1. It follows the pointer from the press on, and takes no focus.
WidgetPtr slider(std::string id, float value, std::function<void(float)> change,
                 std::vector<SliderMark> marks = {});

}  // namespace sweeper::app::ui
