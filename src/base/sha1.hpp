#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace sweeper {

// The hash of FIPS 180-4, for formats that prescribe it. A copy goes on from the same bytes.
class Sha1 {
public:
    Sha1& add(std::string_view bytes);

    // The 20 bytes for all that was added.
    std::string digest() const;

private:
    void absorb_block();

    std::array<std::uint32_t, 5> state_{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
    std::string block_;
    std::int64_t bits_ = 0;
};

}  // namespace sweeper
