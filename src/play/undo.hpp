#pragma once

#include "play/recording.hpp"

namespace sweeper::play {

// The recording up to its last move that changed the board, as practice. Nothing if it has none.
std::optional<Recording> without_last_move(const Recording& recording);

}  // namespace sweeper::play
