#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace sweeper {

using Seed = std::uint64_t;

// One step of SplitMix64. It is also the fixed sequence of seeds that restarting walks along.
constexpr Seed next_seed(Seed seed) {
    seed += 0x9E3779B97F4A7C15ULL;
    seed = (seed ^ (seed >> 30)) * 0xBF58476D1CE4E5B9ULL;
    seed = (seed ^ (seed >> 27)) * 0x94D049BB133111EBULL;
    return seed ^ (seed >> 31);
}

// xoshiro256** with an unbiased bounded draw. The standard distributions differ between standard
// libraries, and a seed has to mean the same board everywhere.
class Random {
public:
    explicit constexpr Random(Seed seed) {
        for (std::uint64_t& word : state_) word = seed = next_seed(seed);
    }

    constexpr std::uint64_t next() {
        const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
        const std::uint64_t shifted = state_[1] << 17;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return result;
    }

    // Uniform in [0, bound), by Lemire's multiply-and-reject.
    constexpr int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        while (true) {
            const std::uint64_t product = (next() >> 32) * range;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= range || low >= (0U - range) % range) return static_cast<int>(product >> 32);
        }
    }

    // Uniform in [0, 1), exact in binary.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

private:
    std::array<std::uint64_t, 4> state_{};
};

}  // namespace sweeper
