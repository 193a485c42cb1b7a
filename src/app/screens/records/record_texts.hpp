#pragma once

#include "app/ui/scatter.hpp"
#include "language/strings.hpp"
#include "store/history/selection.hpp"

namespace sweeper::app {

// As a list shows it. Not for the date, the player, the rules or the outcome.
std::string figure_text(const language::Strings& strings, const store::GameSummary& game,
                        store::Figure figure);

// Of store::record_figures.
std::string figure_name(const language::Strings& strings, store::Figure figure);

// "today", "12 Dec" or, in another year, "12 Dec 2024".
std::string day_text(const language::Strings& strings, std::int64_t moment);

// Round hours, days, months or years between two moments.
std::vector<ui::Scatter::Tick> date_ticks(const language::Strings& strings, std::int64_t first,
                                          std::int64_t last);

enum class Period : std::uint8_t { today, week, month, all };
std::vector<std::string> period_names(const language::Strings& strings);
// A week and a month are the last 7 and 30 days.
std::optional<std::int64_t> start_of(Period period);

}  // namespace sweeper::app
