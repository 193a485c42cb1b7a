#pragma once

#include <cmath>

namespace sweeper::app {

// Turns a run of fractions into whole steps, carrying over what each leaves.
class Remainder {
public:
    int whole_of(float amount) {
        left_ += amount;
        const float whole = std::floor(left_ + 0.5F);
        left_ -= whole;
        return static_cast<int>(whole);
    }

private:
    float left_ = 0;
};

}  // namespace sweeper::app
