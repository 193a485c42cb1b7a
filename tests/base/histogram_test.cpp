#include "base/histogram.hpp"

#include <gtest/gtest.h>

namespace sweeper {
namespace {

TEST(Histogram, AHistogramHasRoundEdgesAndEveryValue) {
    const Histogram histogram = histogram_of({11, 12, 19, 34}, 4);
    EXPECT_EQ(histogram.start, 10);
    EXPECT_EQ(histogram.bin_width, 10);
    EXPECT_EQ(histogram.counts, (std::vector{3, 0, 1}));
}

}  // namespace
}  // namespace sweeper
