#pragma once

#include "app/screens/play/game_coach.hpp"
#include "app/screens/play/note_pad.hpp"

namespace sweeper::app {

// The buttons beside the player's game. Each has a place of its own, whatever the panel says, so a
// second click on one spot never does something unrelated. From the top: the one that leads on,
// four tools, and a new game beside Home.
class GameButtons {
public:
    GameButtons(Host host, session::Session& session, GameCoach& coach, NotePad& notes,
                Stage& stage, std::function<void()> switch_pause)
        : host_(host),
          session_(session),
          coach_(coach),
          notes_(notes),
          stage_(stage),
          switch_pause_(std::move(switch_pause)) {}

    // The panel may have brought the one that leads on. `paused` leaves out a pause for Home.
    void add_to(Panel& panel, bool paused) const;

private:
    ui::ButtonSpec leading(bool paused) const;
    ui::ButtonSpec undo() const;
    ui::ButtonSpec why() const;
    std::vector<ui::ButtonSpec> tools_in_play(bool paused) const;
    std::vector<ui::ButtonSpec> tools_afterwards() const;
    std::vector<ui::ButtonSpec> view_tools() const;

    Host host_;
    session::Session& session_;
    GameCoach& coach_;
    NotePad& notes_;
    Stage& stage_;
    std::function<void()> switch_pause_;
};

}  // namespace sweeper::app
