#pragma once

#include <optional>
#include <vector>

#include "base/message.hpp"

namespace sweeper::app {

// What is said beside the player's board.
struct Notices {
    std::optional<Message> until_next_move;
    std::vector<Message> until_next_game;  // trouble, which no other notice may push out

    // It takes the place of an earlier one of its kind.
    void tell(const std::optional<Message>& trouble) {
        if (!trouble) return;
        withdraw(trouble->key);
        until_next_game.push_back(*trouble);
    }

    void withdraw(std::string_view key) {
        std::erase_if(until_next_game, [&](const Message& told) { return told.key == key; });
    }
};

}  // namespace sweeper::app
