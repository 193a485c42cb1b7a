#include "base/histogram.hpp"

#include <algorithm>
#include <cmath>

namespace sweeper {

double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) return factor * power;
    }
    return 10 * power;
}

Histogram histogram_of(std::vector<double> values, int most_bins) {
    if (values.empty()) return {};
    const auto high = values.end() - 1 - std::ssize(values) / 50;
    std::nth_element(values.begin(), high, values.end());
    const double lowest = *std::min_element(values.begin(), values.end());

    Histogram histogram{.bin_width = round_step(std::max((*high - lowest) / (most_bins - 1), 0.1))};
    histogram.start = std::floor(lowest / histogram.bin_width) * histogram.bin_width;
    const auto bin_of = [&](double value, double last) {
        return static_cast<int>(
            std::clamp((value - histogram.start) / histogram.bin_width, 0.0, last));
    };
    const int last = bin_of(*high, most_bins - 1);
    histogram.counts.resize(last + 1);
    for (const double value : values) ++histogram.counts[bin_of(value, last)];
    return histogram;
}

}  // namespace sweeper
