#pragma once

#include "app/audio/speaker.hpp"
#include "app/shell/host.hpp"
#include "app/shell/screen.hpp"
#include "session/learning.hpp"

// The lesson and the drills.
namespace sweeper::app {

ScreenPtr learn_screen(Host host, session::Learning& learning);
ScreenPtr lesson_screen(Host host, session::Learning& learning, Speaker& speaker, bool left_chords);
ScreenPtr drill_screen(Host host, session::Learning& learning, Speaker& speaker,
                       std::optional<coach::Pattern> only);

}  // namespace sweeper::app
