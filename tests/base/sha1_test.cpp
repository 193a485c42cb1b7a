#include "base/sha1.hpp"

#include <gtest/gtest.h>

namespace sweeper::test {
namespace {

std::string hex_digest(const Sha1& hash) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const char byte : hash.digest()) hex += {digits[byte >> 4 & 15], digits[byte & 15]};
    return hex;
}

TEST(Sha1, GivesThePublishedDigests) {
    EXPECT_EQ(hex_digest(Sha1()), "da39a3ee5e6b4b0d3255bfef95601890afd80709");
    EXPECT_EQ(hex_digest(Sha1().add("a").add("bc")), "a9993e364706816aba3e25717850c26c9cd0d89d");
    EXPECT_EQ(hex_digest(Sha1().add("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq")),
              "84983e441c3bd26ebaae4aa1f95129e5e54670f1");
    EXPECT_EQ(hex_digest(Sha1().add(std::string(1'000'000, 'a'))),
              "34aa973cd4c4daa4f61eeb2bdbad27316534016f");
}

}  // namespace
}  // namespace sweeper::test
