#pragma once

#include "engine/board.hpp"
#include "formats/json/json.hpp"
#include "play/event.hpp"

namespace sweeper::formats {

// A game's state as both programs print it.
Json state_json(const Board& board, Millis time);

}  // namespace sweeper::formats
