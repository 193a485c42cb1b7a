#pragma once

#include <cstdint>

namespace sweeper {

// FNV-1a, a whole number at a time. Saved files depend on it.
class Digest {
public:
    void add(std::int64_t number) {
        value_ = (value_ ^ static_cast<std::uint64_t>(number)) * 0x100000001b3;
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace sweeper
