#pragma once

#include "play/recording.hpp"

namespace sweeper::coach {

// The recording up to its last move that changed the board, as practice. Nothing if it has none.
std::optional<play::Recording> without_last_move(const play::Recording& recording);

}  // namespace sweeper::coach
