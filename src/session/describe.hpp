#pragma once

#include "base/dates.hpp"
#include "coach/journey/puzzle.hpp"
#include "coach/review/hard_spots.hpp"
#include "language/strings.hpp"
#include "play/round.hpp"
#include "store/history/game_record.hpp"

// Words for the game's own values, shared by the window and the terminal.
namespace sweeper::session {

// Why a move was refused.
Message describe(Refusal refusal, Move move, Grid grid);

// What the dealer has to say about an event, if anything.
std::optional<Message> describe_ruling(const play::EventResult& event_result, const Rules& rules);
// That no board was found for the rules, and what to try.
Message describe_no_board(const Rules& rules, std::optional<Difficulty> nearest_grade);

// The same for a player who is offered the nearest grade.
Message describe_missing_grade(Difficulty wanted, Difficulty nearest,
                               const language::Strings& strings);

std::string label_of(Difficulty grade, const language::Strings& strings);

// "Hard logic · 2 spots"
std::string label_of(const coach::BoardLogic& logic, const language::Strings& strings);

// Why a round sets no best time.
Message describe(store::NoBestTime reason);

// "Beginner", or "Custom" for a board that is neither a preset nor a ranked one.
std::string level_name(const Rules& rules, const language::Strings& strings);

std::string label_of(coach::Chapter chapter, const language::Strings& strings);

// A replay may name a puzzle that this version does not have.
std::string puzzle_name(std::string_view id, const language::Strings& strings);

// "Shapes · Teapot"
std::string puzzle_label(std::string_view id, const language::Strings& strings);

// "Friday: hard, on hexagons"
std::string daily_title(Day day, const language::Strings& strings);

// The level, "Ranked beginner", "Daily board" or the puzzle's name.
std::string title_of(const play::Setup& setup, const language::Strings& strings);

// "Expert 30×16 · 99 mines · Classic", with the grid, shape and grade where they are unusual.
std::string summarise(const Rules& rules, const language::Strings& strings);

// The same, or for a puzzle "Honeycomb · The hive · 14 mines".
std::string summarise(const play::Setup& setup, const language::Strings& strings);

// "Ranked expert", or "Beginner 9×9/10 · No guessing · 3 lives". No two rule sets share a name.
std::string label_of(const store::RuleSet& rule_set, const language::Strings& strings);

// The same, marked as practice or imported where it is.
std::string label_of(const store::RuleSet& rule_set, store::Origin origin,
                     const language::Strings& strings);

std::string label_of(store::Outcome outcome, const language::Strings& strings);

// What the grade promises, or without one the mode.
Message describe_promise(const Rules& rules);

}  // namespace sweeper::session
