#pragma once

#include <cstdint>
#include <optional>
#include <string>

// Dates in UTC. A moment is counted in milliseconds since 1970.
namespace sweeper {

// In days since 1 January 1970.
using Day = int;

constexpr std::int64_t millis_a_day = 86'400'000;

struct CivilTime {
    int year = 0;
    int month = 0;
    int day = 0;
    int hour = 0;
    int minute = 0;
    int second = 0;
};

// Nothing unless there is such a time between the years 1000 and 9999.
std::optional<std::int64_t> unix_millis(const CivilTime& time);

// For a moment between those years.
CivilTime civil_time(std::int64_t unix_millis);

Day day_at(std::int64_t unix_millis);

// From 0 for Monday.
constexpr int weekday_of(Day day) {
    return (day % 7 + 10) % 7;
}

CivilTime civil_day(Day day);

// The first day of the month that lies so many after this day's.
Day start_of_month(Day day, int months_on = 0);

// "2026-01-31"
std::string iso_day(Day day);

// "2026-01-31T18:05:09Z"
std::string iso_date(std::int64_t unix_millis);

}  // namespace sweeper
