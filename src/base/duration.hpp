#pragma once

#include <cstdint>
#include <string>

namespace sweeper {

using Millis = std::int64_t;

// "1:12", or "1:00:12" past an hour.
std::string clock_time(Millis time);

// "1:12.4"
std::string clock_tenths(Millis time);

// "72.418"
std::string exact_seconds(Millis time);

}  // namespace sweeper
