#include "platform/calendar.hpp"

#include <array>
#include <chrono>
#include <ctime>

#include "base/dates.hpp"

namespace sweeper::platform {
namespace {

std::optional<std::tm> local_parts(std::int64_t millis) {
    const auto seconds = static_cast<std::time_t>(
        std::chrono::floor<std::chrono::seconds>(std::chrono::milliseconds(millis)).count());
    std::tm parts{};
#ifdef _WIN32
    // Windows knows no time before 1970, but the calendar repeats every 400 years.
    constexpr std::time_t cycle = std::time_t{146'097} * 24 * 60 * 60;
    const std::time_t cycles = seconds < 0 ? 1 - seconds / cycle : 0;
    const std::time_t shifted = seconds + cycles * cycle;
    if (localtime_s(&parts, &shifted) != 0) return std::nullopt;
    parts.tm_year -= static_cast<int>(400 * cycles);
#else
    if (localtime_r(&seconds, &parts) == nullptr) return std::nullopt;
#endif
    return parts;
}

}  // namespace

std::int64_t calendar_millis() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

std::string local_date(std::int64_t millis) {
    const std::optional<std::tm> parts = local_parts(millis);
    if (!parts) return {};
    std::array<char, 32> date{};
    return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d %H:%M", &*parts)};
}

std::int64_t to_local(std::int64_t millis) {
    const std::optional<std::tm> parts = local_parts(millis);
    if (!parts) return millis;
    const std::optional<std::int64_t> second =
        unix_millis({parts->tm_year + 1900, parts->tm_mon + 1, parts->tm_mday, parts->tm_hour,
                     parts->tm_min, parts->tm_sec});
    return second ? *second + (millis % 1000 + 1000) % 1000 : millis;
}

// The second guess has the offset of the moment itself, unless the clocks change just then.
std::int64_t from_local(std::int64_t local_millis) {
    const std::int64_t guess = local_millis - (to_local(local_millis) - local_millis);
    return local_millis - (to_local(guess) - guess);
}

std::int64_t start_of_today(int days_back) {
    return from_local((day_at(to_local(calendar_millis())) - days_back) * millis_a_day);
}

}  // namespace sweeper::platform
