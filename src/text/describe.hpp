#pragma once

#include "play/ranking.hpp"
#include "play/round.hpp"
#include "text/strings.hpp"

// Words for the game's own values, shared by the window and the terminal.
namespace sweeper::text {

Message describe(const RulesProblem& problem);

// Why a move was refused.
Message describe(Refusal refusal, Move move, Grid grid);

// What the dealer has to say about a step, if anything.
std::optional<Message> describe_verdict(const play::Step& step);

// Why a round sets no best time.
Message describe(play::Unranked reason);

// "Beginner", or "Custom" for a board that is no preset.
std::string level_name(const Rules& rules, const Strings& strings);

// "Expert 30×16 · 99 mines · Classic"
std::string summarise(const Rules& rules, const Strings& strings);

// "1:12", or "1:00:12" past an hour.
std::string clock_time(play::Millis time);

// "72.418"
std::string exact_seconds(play::Millis time);

}  // namespace sweeper::text
