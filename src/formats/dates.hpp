#pragma once

#include <cstdint>
#include <optional>
#include <string>

// The dates in replay files.
namespace sweeper::formats {

struct CivilTime {
    int year = 0;
    int month = 0;
    int day = 0;
    int hour = 0;
    int minute = 0;
    int second = 0;
};

// These files name no time zone, so the time is taken as UTC. Nothing if there is no such date.
std::optional<std::int64_t> unix_millis(const CivilTime& time);

// "2026-01-31T18:05:09Z", for a time since 1970.
std::string iso_date(std::int64_t unix_millis);

// Nothing for a count that is no date between 1971 and 9999, as files write 0 for "unknown".
std::optional<std::int64_t> plausible_date(std::uint64_t unix_millis);

}  // namespace sweeper::formats
