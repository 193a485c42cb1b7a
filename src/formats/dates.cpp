#include "formats/dates.hpp"

#include <fmt/format.h>

#include <chrono>

namespace sweeper::formats {

std::optional<std::int64_t> unix_millis(const CivilTime& time) {
    namespace chrono = std::chrono;
    const auto within = [](int value, int highest) { return value >= 0 && value <= highest; };
    if (time.year < 1970 || !within(time.year, 9999) || !within(time.month, 12) ||
        !within(time.day, 31) || !within(time.hour, 23) || !within(time.minute, 59) ||
        !within(time.second, 60)) {
        return std::nullopt;
    }
    const chrono::year_month_day date = chrono::year(time.year) / time.month / time.day;
    if (!date.ok()) return std::nullopt;
    const std::int64_t days = chrono::sys_days(date).time_since_epoch().count();
    return (((days * 24 + time.hour) * 60 + time.minute) * 60 + time.second) * 1000;
}

std::string iso_date(std::int64_t unix_millis) {
    namespace chrono = std::chrono;
    const std::int64_t seconds = unix_millis / 1000;
    const chrono::days days(static_cast<int>(seconds / 86'400));
    const chrono::year_month_day date{chrono::sys_days(days)};
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
}

std::optional<std::int64_t> plausible_date(std::uint64_t unix_millis) {
    constexpr std::uint64_t year = 365ULL * 24 * 60 * 60 * 1000;
    if (unix_millis < year || unix_millis > 8029 * year) return std::nullopt;
    return static_cast<std::int64_t>(unix_millis);
}

}  // namespace sweeper::formats
