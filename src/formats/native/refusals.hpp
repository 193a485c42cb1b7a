#pragma once

#include "engine/layout.hpp"
#include "engine/rules.hpp"

// What any reader may have to refuse a file for. Each throws Error.
namespace sweeper::formats {

[[noreturn]] void fail_as_other_format(std::string_view format);
[[noreturn]] void fail_as_unknown_version(std::string_view format, int version);

void require_playable(const Rules& rules);
// Long enough for the kind of grid.
void require_long_sides(Grid grid);
// For writing a format that knows only squares, all of which show numbers.
void require_plain(const Layout& layout, std::string_view format);

// Eight hours of a mouse that reports 100 times a second, and of ten guesses a second.
constexpr std::size_t most_events = 3'000'000;
constexpr std::size_t most_rulings = 300'000;
void require_few_events(std::uint64_t count);
void require_few_rulings(std::uint64_t count);

}  // namespace sweeper::formats
