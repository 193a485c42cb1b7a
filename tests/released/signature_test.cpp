#include "released/signature.hpp"

#include <gtest/gtest.h>

namespace sweeper::test {
namespace {

// A refactor keeps this number. A change of strength sets a new one, and says so in its commit.
TEST(SolverSignature, IsThatOfEveryGuessIn3000Games) {
    EXPECT_EQ(solver_signature(), 0x61375ace4e1fe65aU);
}

}  // namespace
}  // namespace sweeper::test
