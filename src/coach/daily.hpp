#pragma once

#include <set>
#include <string>

#include "play/setup.hpp"

namespace sweeper::coach {

// A UTC date, in days since 1 January 1970.
using Day = int;

constexpr Day day_at(std::int64_t millis_since_1970) {
    return static_cast<Day>(millis_since_1970 / 86'400'000);
}

// "2026-03-14"
std::string date_of(Day day);

// A no-guess board with a marked start, which follows from the date alone.
play::Setup daily_board(Day day);

// The day whose board this is, if it is one.
std::optional<Day> day_of(const play::Setup& setup);

struct Streak {
    int current = 0;  // still alive if only today's board is missing
    int longest = 0;
};

Streak streak_of(const std::set<Day>& cleared, Day today);

}  // namespace sweeper::coach
