#pragma once

#include "app/board/panel.hpp"
#include "language/strings.hpp"
#include "session/records/game_store.hpp"

// The figures of a game, as the panel and the dialogs word them.
namespace sweeper::app {

std::string seconds_text(const language::Strings& strings, Millis time);
std::string percent_text(const language::Strings& strings, double share);
// "left / right / chords"
std::string clicks_text(play::ClickCounts clicks);

// Only what the player has done: nothing here depends on the mines.
std::vector<Panel::Fact> live_facts(const language::Strings& strings, const play::Round& round,
                                    Millis now);

// Adds how the game compares with earlier ones, or why it sets no best time.
void add_standing(Panel& panel, const language::Strings& strings,
                  const session::StoredGame& result);

}  // namespace sweeper::app
