#pragma once

#include <cstdint>
#include <string>

namespace sweeper::platform {

// Now, in milliseconds since 1970.
std::int64_t calendar_millis();

// "2026-03-14 09:26" in the user's time zone; empty for a time that the system cannot place.
std::string local_date(std::int64_t millis);

// What clocks show in the user's time zone, as a moment in UTC, and the way back.
std::int64_t to_local(std::int64_t millis);
std::int64_t from_local(std::int64_t local_millis);

// The midnight in the user's time zone that began this day, or one so many days before it.
std::int64_t start_of_today(int days_back = 0);

}  // namespace sweeper::platform
