#include <gtest/gtest.h>

#include "base/dates.hpp"
#include "base/duration.hpp"

namespace sweeper::test {
namespace {

TEST(Durations, ReadLikeAClock) {
    EXPECT_EQ(clock_time(72'999), "1:12");
    EXPECT_EQ(clock_time(3'612'000), "1:00:12");
    EXPECT_EQ(exact_seconds(72'018), "72.018");
}

TEST(Dates, AreWrittenInUtcAndRoundedDown) {
    EXPECT_EQ(iso_date(1'709'251'199'999), "2024-02-29T23:59:59Z");
    EXPECT_EQ(iso_day(day_at(1'709'251'199'999)), "2024-02-29");
    EXPECT_EQ(iso_date(0), "1970-01-01T00:00:00Z");
}

TEST(Dates, OnlyRealOnesHaveAMoment) {
    EXPECT_EQ(unix_millis({2024, 2, 29, 23, 59, 59}), 1'709'251'199'000);
    EXPECT_FALSE(unix_millis({2023, 2, 29}));
    EXPECT_FALSE(unix_millis({2024, 257, 1}));
    EXPECT_FALSE(unix_millis({2024, 1, 1, 24}));
}

TEST(Dates, GoBackBefore1970) {
    EXPECT_EQ(iso_date(-1), "1969-12-31T23:59:59Z");
    EXPECT_EQ(iso_date(unix_millis({1904, 2, 29, 1, 2, 3}).value()), "1904-02-29T01:02:03Z");
}

}  // namespace
}  // namespace sweeper::test
