#pragma once

#include <string>

#include "play/recording.hpp"

namespace sweeper::formats {

// A recording with its label. The texts are UTF-8 but may hold any character, so they go through
// text::printable() before they are shown.
struct Replay {
    play::Recording recording;
    std::string player;
    std::string program;  // the one that recorded it; empty for this one
    std::string country;
    std::optional<std::int64_t> started;  // milliseconds since 1970

    friend bool operator==(const Replay&, const Replay&) = default;
};

}  // namespace sweeper::formats
