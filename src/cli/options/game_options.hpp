#pragma once

#include "cli/options/command_line.hpp"
#include "play/setup.hpp"

namespace sweeper::options {

// A rule's option as it was typed, or for a toggle whether it was.
struct TypedRule {
    Typed value;
    bool on = false;

    friend bool operator==(const TypedRule&, const TypedRule&) = default;
};

// The options that choose a game, the same for both programs.
struct GameOptions {
    Typed preset;
    Typed size;
    Typed mines;
    Typed seed;
    Typed board;
    Typed code;
    Typed puzzle;
    std::array<TypedRule, rule_table.size()> rules;  // but for those of the size

    friend bool operator==(const GameOptions&, const GameOptions&) = default;

    // Only the options that decide how boards are dealt.
    void add_dealing_to(Command& command);
    void add_all_to(Command& command);

    // A board given without --board. Throws UsageError if that was given too.
    void take_board_file(const std::string& file);

    // Squares, unless one was typed. Throws UsageError.
    GridKind grid() const;

    // Throws UsageError, or Error for a board file that cannot be played.
    play::Setup resolve() const;
};

}  // namespace sweeper::options
