#include "formats/community/timestamp.hpp"

#include <gtest/gtest.h>

#include "base/dates.hpp"

namespace sweeper::test {
namespace {

std::string date_in(std::string_view stamp) {
    const std::optional<std::int64_t> millis = formats::read_timestamp(stamp);
    return millis ? iso_date(*millis) : "none";
}

TEST(Timestamp, ReadsEachProgramsStyle) {
    for (const char* stamp :
         {"3.11.2021.22:05:09:7810", "03.11.2021 22:05:09", "2021-11-03 22:05:09",
          "2021-11-03T22:05:09", "2021-11-03T22:05:09.781Z", "2021/11/3 10:05:09 PM",
          "2021-11-04T06:05:09+08:00", "2021-11-03T18:35:09.5-0330", "2021-11-03 23:05:09 UTC+1",
          "2021-11-03 17:05:09 EST", "2021-11-03 11:05:09 p.m. (CET)", "20211103220509",
          "1635977109", "1635977109781", "1635977109781000"}) {
        EXPECT_EQ(date_in(stamp), "2021-11-03T22:05:09Z") << stamp;
    }
    EXPECT_EQ(date_in("11/23/2021 22:05"), "2021-11-23T22:05:00Z");
    EXPECT_EQ(date_in("202111032205"), "2021-11-03T22:05:00Z");
    EXPECT_EQ(date_in("23/11/2021"), "2021-11-23T00:00:00Z");
    EXPECT_EQ(date_in("1970-01-01T00:00:00+01:00"), "1969-12-31T23:00:00Z");
}

TEST(Timestamp, GuessesNothing) {
    for (const char* stamp :
         {"", "0", "today", "2021-11-03 22:05:09 CST", "2021-11-03 10:05:09 下午",
          "03/11/2021 22:05:09", "2021-11-00 22:05:09", "2021 Nov 3 10:05:09", "3.22:05:09:781",
          "2021-11-03T22:05:09+99"}) {
        EXPECT_EQ(date_in(stamp), "none") << stamp;
    }
}

}  // namespace
}  // namespace sweeper::test
