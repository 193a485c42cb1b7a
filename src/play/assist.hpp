#pragma once

#include <vector>

#include "play/round.hpp"

namespace sweeper::play {

// The events that flag the covered neighbours of an open number, at the time of the round's last
// event. None unless that number alone shows them all to be mines.
std::vector<Event> flag_neighbours(const Round& round, Point number);

}  // namespace sweeper::play
