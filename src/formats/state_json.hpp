#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/board.hpp"
#include "play/event.hpp"

namespace sweeper::formats {

using Json = nlohmann::ordered_json;

// A game's state as both programs print it.
Json state_json(const Board& board, play::Millis time);

// `[x, y]`, counted from 1.
Json cell_json(Point cell);

// Writes one line to standard output and flushes it.
void print_line(const Json& object);

}  // namespace sweeper::formats
