#pragma once

#include "app/board/panel.hpp"
#include "store/archive.hpp"

// The figures of a game, as the panel and the dialogs word them.
namespace sweeper::app {

std::string seconds_text(const text::Strings& strings, play::Millis time);
std::string percent_text(const text::Strings& strings, double share);
// "left / right / chords"
std::string clicks_text(play::ClickCounts clicks);

// Only what the player has done: nothing here depends on the mines.
std::vector<Panel::Fact> live_facts(const text::Strings& strings, const play::Round& round,
                                    play::Millis now);

// Adds how the game compares with earlier ones, or why it sets no best time.
void add_standing(Panel& panel, const text::Strings& strings, const store::Result& result);

}  // namespace sweeper::app
