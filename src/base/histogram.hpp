#pragma once

#include <vector>

namespace sweeper {

// Equal bins whose edges are round numbers. The last also takes the highest 2%, however high.
struct Histogram {
    double start = 0;
    double bin_width = 1;
    std::vector<int> counts;
};

Histogram histogram_of(std::vector<double> values, int most_bins);

// The smallest of 1, 2 and 5 times a power of ten that is at least `least`.
double round_step(double least);

}  // namespace sweeper
