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
    const auto seconds = static_cast<std::time_t>(millis / 1000);
    std::tm parts{};
#ifdef _WIN32
    if (localtime_s(&parts, &seconds) != 0) return {};
#else
    if (localtime_r(&seconds, &parts) == nullptr) return {};
#endif
    std::array<char, 32> date{};
    return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d %H:%M", &parts)};
}

}  // namespace sweeper::platform
