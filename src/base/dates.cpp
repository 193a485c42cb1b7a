#include "base/dates.hpp"

#include <date/date.h>

#include <sstream>

namespace sweeper {
namespace {

using std::chrono::hours, std::chrono::minutes, std::chrono::seconds, std::chrono::milliseconds;

// Unlike date::format, this does not throw at a year that a damaged file made up.
template <class Time>
std::string formatted(const char* pattern, Time time) {
    std::ostringstream out;
    date::to_stream(out, pattern, time);
    return out.str();
}

template <class Unit>
auto rounded_down(std::int64_t unix_millis) {
    return date::floor<Unit>(date::sys_time<milliseconds>(milliseconds(unix_millis)));
}

}  // namespace

std::optional<std::int64_t> unix_millis(const CivilTime& time) {
    const auto within = [](int value, int highest) { return value >= 0 && value <= highest; };
    // The library keeps these in bytes, so a wild one would wrap around into a valid date.
    if (time.year < 1000 || !within(time.year, 9999) || !within(time.month, 12) ||
        !within(time.day, 31) || !within(time.hour, 23) || !within(time.minute, 59) ||
        !within(time.second, 60)) {
        return std::nullopt;
    }
    const date::year_month_day day = date::year(time.year) / time.month / time.day;
    if (!day.ok()) return std::nullopt;
    const date::sys_time<milliseconds> midnight = date::sys_days(day);
    return (midnight + hours(time.hour) + minutes(time.minute) + seconds(time.second))
        .time_since_epoch()
        .count();
}

CivilTime civil_time(std::int64_t unix_millis) {
    const auto midnight = rounded_down<date::days>(unix_millis);
    const date::year_month_day day(midnight);
    const auto second = static_cast<int>((rounded_down<seconds>(unix_millis) - midnight).count());
    return {static_cast<int>(day.year()),
            static_cast<int>(static_cast<unsigned>(day.month())),
            static_cast<int>(static_cast<unsigned>(day.day())),
            second / 3600,
            second / 60 % 60,
            second % 60};
}

Day day_at(std::int64_t unix_millis) {
    return rounded_down<date::days>(unix_millis).time_since_epoch().count();
}

CivilTime civil_day(Day day) {
    return civil_time(day * millis_a_day);
}

Day start_of_month(Day day, int months_on) {
    const date::year_month_day within(date::sys_days{date::days{day}});
    const date::sys_days first((within.year() / within.month() + date::months{months_on}) / 1);
    return first.time_since_epoch().count();
}

std::string iso_day(Day day) {
    return formatted("%F", date::sys_days(date::days(day)));
}

std::string iso_date(std::int64_t unix_millis) {
    return formatted("%FT%TZ", rounded_down<seconds>(unix_millis));
}

}  // namespace sweeper
