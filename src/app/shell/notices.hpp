#pragma once

#include <optional>

#include "base/message.hpp"

namespace sweeper::app {

// What is said beside the player's board.
struct Notices {
    std::optional<Message> until_next_move;
    std::optional<Message> until_next_game;
};

}  // namespace sweeper::app
