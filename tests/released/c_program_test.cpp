#include <gtest/gtest.h>

#include "released/release.hpp"
#include "support/process.hpp"

namespace sweeper::test {
namespace {

TEST(ReleasedHeader, StillDescribesTheLibrary) {
    Finished finished = run({C_PROGRAM});
    std::erase(finished.out, '\r');
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_EQ(finished.out, read_released("c/output.txt"));
}

}  // namespace
}  // namespace sweeper::test
