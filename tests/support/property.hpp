#pragma once

#include <gtest/gtest.h>

#include "engine/random.hpp"

namespace sweeper::test {

// Checks a property for the same hundred seeds everywhere, and stops at the first that fails it.
inline void for_many_seeds(void (*property)(Seed)) {
    Random seeds(1);
    for (int trial = 0; trial < 100 && !testing::Test::HasFailure(); ++trial) {
        const Seed seed = seeds.next();
        SCOPED_TRACE("seed " + std::to_string(seed));
        property(seed);
    }
}

}  // namespace sweeper::test

// Like TEST, with a body that is given `seed`.
#define PROPERTY(suite, name)                                     \
    void holds_for_##suite##name(::sweeper::Seed seed);           \
    TEST(suite, name) {                                           \
        ::sweeper::test::for_many_seeds(holds_for_##suite##name); \
    }                                                             \
    void holds_for_##suite##name(::sweeper::Seed seed)
