#pragma once

#include <cstdint>
#include <string>

namespace sweeper::platform {

// Now, in milliseconds since 1970.
std::int64_t calendar_millis();

// "2026-03-14 09:26" in the user's time zone; empty for a time that the system cannot place.
std::string local_date(std::int64_t millis);

}  // namespace sweeper::platform
