#pragma once

#include <cstdint>
#include <map>

namespace sweeper::play {

// What a player pencils on a cell while thinking. It has no effect on the game.
// Replays hold these numbers.
enum class Note : std::uint8_t {
    none = 0,
    safe = 1,  // this and the next are only supposed
    mine = 2,
    first_colour = 3,
    second_colour = 4,
    third_colour = 5,
    fourth_colour = 6,
};

constexpr int note_kinds = static_cast<int>(Note::fourth_colour) + 1;

constexpr bool is_supposition(Note note) {
    return note == Note::safe || note == Note::mine;
}

// By cell. None of them is Note::none.
using Notes = std::map<int, Note>;

}  // namespace sweeper::play
