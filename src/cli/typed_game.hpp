#pragma once

#include <istream>

#include "coach/hint.hpp"
#include "play/round.hpp"
#include "text/message.hpp"

namespace sweeper::cli {

// The next line, or nothing at the end of input. Only the start of an overlong line is kept.
std::optional<std::string> read_line(std::istream& input);

// What came of one typed line.
struct Reply {
    std::optional<text::Message> error;   // the line was refused and nothing changed
    std::optional<text::Message> notice;  // what the dealer had to say
    std::optional<coach::Hint> hint;
    play::Step step;
    bool quit = false;
};

// Rounds played by typed commands, for people and for programs alike.
class TypedGame {
public:
    explicit TypedGame(play::Setup setup) : round_(std::move(setup)) {}

    const play::Round& round() const { return round_; }
    play::Millis elapsed() const;

    // `leaving` is shown each round before another takes its place.
    void on_leaving(std::function<void(const play::Round&)> leaving) {
        leaving_ = std::move(leaving);
    }

    Reply obey(std::string_view line);

private:
    Reply make(Move move);
    Reply advise();

    play::Round round_;
    std::function<void(const play::Round&)> leaving_;
};

}  // namespace sweeper::cli
