#include "base/duration.hpp"

#include <fmt/format.h>

namespace sweeper {

std::string clock_time(Millis time) {
    const Millis seconds = time / 1000;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string clock_tenths(Millis time) {
    return fmt::format("{}.{}", clock_time(time), time / 100 % 10);
}

std::string exact_seconds(Millis time) {
    return fmt::format("{}.{:03}", time / 1000, time % 1000);
}

}  // namespace sweeper
