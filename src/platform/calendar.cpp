#include "platform/calendar.hpp"

#include <array>
#include <chrono>
#include <ctime>

namespace sweeper::platform {

std::int64_t calendar_millis() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

std::string local_date(std::int64_t millis) {
    const auto seconds = static_cast<std::time_t>(
        std::chrono::floor<std::chrono::seconds>(std::chrono::milliseconds(millis)).count());
    std::tm parts{};
#ifdef _WIN32
    // Windows knows no time before 1970, but the calendar repeats every 400 years.
    constexpr std::time_t cycle = std::time_t{146'097} * 24 * 60 * 60;
    const std::time_t cycles = seconds < 0 ? 1 - seconds / cycle : 0;
    const std::time_t shifted = seconds + cycles * cycle;
    if (localtime_s(&parts, &shifted) != 0) return {};
    parts.tm_year -= static_cast<int>(400 * cycles);
#else
    if (localtime_r(&seconds, &parts) == nullptr) return {};
#endif
    std::array<char, 32> date{};
    return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d %H:%M", &parts)};
}

}  // namespace sweeper::platform
