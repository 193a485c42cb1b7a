#include "formats/community/timestamp.hpp"

#include <algorithm>

#include "base/dates.hpp"
#include "base/text/scan.hpp"

namespace sweeper::formats {
namespace {

// Its length tells the unit of a count since 1970.
std::optional<std::int64_t> counted_timestamp(std::uint64_t count, std::size_t digits) {
    if (digits == 9 || digits == 10) return count * 1000;
    if (digits == 12 || digits == 13) return count;
    if (digits == 15 || digits == 16) return count / 1000;
    return std::nullopt;
}

// Of "202111032205", with or without seconds. As a count it would lie in the 1970s.
std::optional<std::int64_t> compact_timestamp(std::string_view digits) {
    if (digits.size() != 12 && digits.size() != 14) return std::nullopt;
    const auto number = [&](std::size_t at, std::size_t size = 2) {
        return text::parse_int(digits.substr(at, size)).value_or(0);
    };
    const int year = number(0, 4);
    if (year < 1990 || year > 2099) return std::nullopt;
    return unix_millis({year, number(4), number(6), number(8), number(10), number(12)});
}

// Without the names that several zones share, such as CST.
std::optional<int> hours_east_of(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, int>, 16> zones{{{"z", 0},
                                                                      {"utc", 0},
                                                                      {"gmt", 0},
                                                                      {"cet", 1},
                                                                      {"cest", 2},
                                                                      {"eet", 2},
                                                                      {"eest", 3},
                                                                      {"msk", 3},
                                                                      {"jst", 9},
                                                                      {"kst", 9},
                                                                      {"edt", -4},
                                                                      {"est", -5},
                                                                      {"mdt", -6},
                                                                      {"mst", -7},
                                                                      {"pdt", -7},
                                                                      {"pst", -8}}};
    for (const auto& [known, hours] : zones) {
        if (known == name) return hours;
    }
    return std::nullopt;
}

// Of "+08:00", "-0530" or "+8".
std::optional<int> minutes_east(std::string_view zone) {
    const std::vector<std::string_view> parts = text::split(zone.substr(1), ": ");
    if (parts.empty()) return std::nullopt;
    int hours = text::parse_int(parts[0]).value_or(-1);
    int minutes = parts.size() > 1 ? text::parse_int(parts[1]).value_or(0) : 0;
    if (parts[0].size() > 2) {
        minutes = hours % 100;
        hours /= 100;
    }
    if (hours < 0 || hours > 23 || minutes < 0 || minutes > 59) return std::nullopt;
    return (zone.front() == '-' ? -1 : 1) * (60 * hours + minutes);
}

// Without an offset in figures.
std::optional<std::int64_t> worded_timestamp(std::string_view stamp) {
    const std::size_t end = stamp.find_last_of("0123456789") + 1;
    std::string words(stamp.substr(end));
    std::erase(words, '.');
    const std::vector<std::string_view> parts = text::split(stamp.substr(0, end), "-/.,:_ t");
    if (parts.size() < 3 || parts.size() == 4) return std::nullopt;
    // What follows the seconds is their fraction, which Arbiter writes in a way of its own.
    const auto number = [&](std::size_t index) {
        return index < parts.size() ? text::parse_int(parts[index]).value_or(-1) : 0;
    };
    int hour = number(3);
    int east = 0;
    for (const std::string_view word : text::split(words, " ,:()")) {
        if (word == "am" || word == "pm") {
            if (hour >= 1 && hour <= 12) hour = hour % 12 + (word == "pm" ? 12 : 0);
        } else if (const std::optional<int> hours = hours_east_of(word)) {
            east = *hours;
        } else {
            return std::nullopt;
        }
    }
    const auto on = [&](int year, int month, int day) {
        std::optional<std::int64_t> millis =
            unix_millis({year, month, day, hour, number(4), number(5)});
        if (millis) *millis -= std::int64_t{east} * 3'600'000;
        return millis;
    };
    if (parts[0].size() == 4) return on(number(0), number(1), number(2));

    const std::optional<std::int64_t> day_first = on(number(2), number(1), number(0));
    const std::optional<std::int64_t> month_first = on(number(2), number(0), number(1));
    // With dots, as from Arbiter, the day comes first. With anything else either may.
    const bool dotted = stamp.substr(parts[0].size()).starts_with('.');
    if (dotted || !month_first || day_first == month_first) return day_first;
    return day_first ? std::nullopt : month_first;
}

}  // namespace

std::optional<std::int64_t> read_timestamp(std::string_view stamp) {
    const std::string lower = text::lowercase(text::trim(stamp));
    if (const std::optional<std::uint64_t> count = text::parse_uint64(lower)) {
        const std::optional<std::int64_t> compact = compact_timestamp(lower);
        return compact ? compact : counted_timestamp(*count, lower.size());
    }
    const std::string_view whole = lower;
    const std::size_t zone = std::min(whole.find_first_of("+-", whole.find(':')), whole.size());
    const std::optional<std::int64_t> local = worded_timestamp(whole.substr(0, zone));
    const std::optional<int> east = zone < whole.size() ? minutes_east(whole.substr(zone)) : 0;
    if (!local || !east) return std::nullopt;
    return *local - std::int64_t{*east} * 60'000;
}

}  // namespace sweeper::formats
