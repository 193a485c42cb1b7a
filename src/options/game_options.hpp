#pragma once

#include "options/command_line.hpp"
#include "play/setup.hpp"

namespace sweeper::options {

// The options that choose a game, the same for both programs.
struct GameOptions {
    Typed preset;
    Typed size;
    Typed mines;
    Typed mode;
    Typed first_click;
    Typed seed;
    Typed lives;
    Typed damage;
    Typed board;
    Typed code;
    bool question_marks = false;
    bool win_by_flags = false;

    friend bool operator==(const GameOptions&, const GameOptions&) = default;

    // Only the options that decide how boards are dealt.
    void add_dealing_to(Command& command);
    void add_all_to(Command& command);

    // A board given without --board. Throws UsageError if that was given too.
    void take_board_file(const std::string& file);

    // Throws UsageError, or text::Error for a board file that cannot be played.
    play::Setup resolve() const;
};

}  // namespace sweeper::options
