#pragma once

#include <set>
#include <string>

#include "play/recording.hpp"

namespace sweeper::formats {

enum class StatedResult : std::uint8_t { won, lost, not_won };

// What a reader noticed in another program's file, beside the game. No file of ours holds it.
struct ReaderNotes {
    std::set<StatedResult> stated_results;  // a file may state one in several places
    bool won_with_aid = false;              // by the word of the program that recorded it
    int unknown_lines = 0;
    int first_unknown_line = 0;
    std::string first_unknown_text;

    friend bool operator==(const ReaderNotes&, const ReaderNotes&) = default;
};

// A recording with its label. The texts are UTF-8 but may hold any character, so they go through
// text::printable() before they are shown.
struct Replay {
    play::Recording recording;
    std::string player;
    std::string program;  // the one that recorded it; empty for this one
    std::string country;
    std::optional<std::int64_t> started;  // milliseconds since 1970
    ReaderNotes notes;

    friend bool operator==(const Replay&, const Replay&) = default;
};

}  // namespace sweeper::formats
