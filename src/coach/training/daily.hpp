#pragma once

#include <set>

#include "base/dates.hpp"
#include "play/setup.hpp"

namespace sweeper::coach {

// From this day on, 2026-12-31, the week rises from an easy Monday to an evil Sunday.
constexpr Day first_graded_day = 20'818;

Rules daily_rules(Day day);

// A no-guess board with a marked start, which follows from the date alone. It may take a second.
play::Setup daily_board(Day day);

// The day whose board this is, if it is one.
std::optional<Day> day_of(const play::Setup& setup);

struct Streak {
    int current = 0;  // still alive if only today's board is missing
    int longest = 0;
};

Streak streak_of(const std::set<Day>& cleared, Day today);

}  // namespace sweeper::coach
