#pragma once

#include <optional>

#include "dealer/logic/work_meter.hpp"
#include "engine/layout.hpp"
#include "engine/random.hpp"

namespace sweeper::dealer {

// The hardest means that a play may use.
enum class Reach : std::uint8_t { one_number, two_numbers, solver };

// Scatters the mines on the ground around an opening at `first`, for which there has to be room,
// and moves them where logic gets stuck until a play from `first` needs no change. A silent cell
// that bars the way gets its number. Empty if the meter stops it.
std::optional<Layout> deal_by_repair(const Layout& ground, int mines, Point first, Reach reach,
                                     Random& random, WorkMeter& meter);

// The same from the mines of a layout that has that opening, with the solver's reach.
std::optional<Layout> repair(const Layout& layout, Point first, Random& random, WorkMeter& meter);

}  // namespace sweeper::dealer
