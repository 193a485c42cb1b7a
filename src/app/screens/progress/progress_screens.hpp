#pragma once

#include "app/shell/host.hpp"
#include "app/shell/screen.hpp"
#include "session/awards.hpp"
#include "session/daily.hpp"
#include "session/journey.hpp"

// What a player comes back to: the journey, the daily boards and the badges.
namespace sweeper::app {

ScreenPtr journey_screen(Host host, session::Learning& learning, session::Journey& journey,
                         session::StoreThread& store, const session::Session& session,
                         std::optional<coach::Chapter> chapter);
ScreenPtr idea_screen(Host host, session::Journey& journey, to::Idea idea);
ScreenPtr calendar_screen(Host host, session::Learning& learning, session::Daily& daily, Day day);
ScreenPtr badges_screen(Host host, session::Awards& awards);

// Both go by way of the chapter's idea, if that has not been shown.
void go_to_puzzle(Host host, session::Journey& journey, const coach::Puzzle& puzzle);
void go_to_endless(Host host, session::Journey& journey, coach::Chapter chapter);

}  // namespace sweeper::app
