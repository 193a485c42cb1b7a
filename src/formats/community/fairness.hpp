#pragma once

namespace sweeper::formats {

// What the community's formats say of how a game was played. The writers are told it.
struct Fairness {
    bool known_board = false;  // the player may have seen the mines before
    bool unaided = false;      // known to have had no hint, pause or look at its board
};

}  // namespace sweeper::formats
