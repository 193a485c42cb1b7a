#pragma once

#include "app/shell/host.hpp"
#include "app/shell/live_settings.hpp"
#include "session/learning.hpp"
#include "session/race.hpp"

namespace sweeper::app {

// What the panel says at each point of the player's game.
class GamePanels {
public:
    GamePanels(Host host, session::Session& session, const session::Learning& learning,
               LiveSettings& settings, const Notices& notices, const session::Race& race)
        : host_(host),
          session_(session),
          learning_(learning),
          settings_(settings),
          notices_(notices),
          race_(race) {}

    // Before and during play.
    Panel round_panel(bool paused, std::function<void()> switch_pause) const;

    Panel dealing_panel() const;
    Panel rebuilding_panel() const;
    Panel no_board_panel(std::optional<Difficulty> nearest_grade) const;
    Panel result_panel() const;

    // In place of those for a round and its result.
    Panel speed_panel(Panel column) const;

    // Whom the round is against.
    std::string rival_name() const;

    // The game's panel, with the offer of the lesson and what there is to say of a daily board.
    Panel with_learning(Panel panel) const;

private:
    ui::ButtonSpec new_game_button(bool primary) const;
    ui::ButtonSpec menu_button() const;
    ui::ButtonSpec rules_button() const;
    std::string notice_text() const;
    ui::ButtonSpec watch_button() const;
    ui::ButtonSpec compare_button() const;
    ui::WidgetPtr margin_line() const;

    Host host_;
    session::Session& session_;
    const session::Learning& learning_;
    LiveSettings& settings_;
    const Notices& notices_;
    const session::Race& race_;
};

}  // namespace sweeper::app
