#pragma once

#include "play/recording.hpp"

namespace sweeper::play {

// The game as it is watched. It begins at its first click, pauses take no time, and the waits
// between flags before the first opening are short. Its clock and its figures stay the same.
Recording without_waits(Recording recording);

}  // namespace sweeper::play
