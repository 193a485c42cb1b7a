#pragma once

#include "app/screens/play/pursuits.hpp"
#include "app/shell/host.hpp"
#include "app/shell/live_settings.hpp"

namespace sweeper::app {

// What the panel says before and during the player's game.
class GamePanels {
public:
    GamePanels(Host host, session::Session& session, Pursuits pursuits, LiveSettings& settings,
               const Notices& notices)
        : host_(host),
          session_(session),
          pursuits_(pursuits),
          settings_(settings),
          notices_(notices) {}

    // Without the game's buttons. `beside` the board there is room for more.
    Panel round_panel(bool paused, bool beside) const;

    Panel dealing_panel() const;
    Panel rebuilding_panel() const;
    Panel no_board_panel(std::optional<Difficulty> nearest_grade) const;

    // In place of those for a round and its result.
    Panel speed_panel(Panel column) const;

    // Whom the round is against, and in the end how it has come out.
    std::string rival_name() const;
    void add_margin(Panel& panel) const;

    std::string notice_text() const;

private:
    void add_beginning(Panel& panel, bool beside) const;
    void add_puzzle(Panel& panel, bool beside) const;
    ui::ButtonSpec home_button() const;
    ui::ButtonSpec rules_button() const;
    ui::ButtonSpec watch_button() const;
    ui::ButtonSpec compare_button() const;
    ui::WidgetPtr margin_line() const;

    Host host_;
    session::Session& session_;
    Pursuits pursuits_;
    LiveSettings& settings_;
    const Notices& notices_;
};

}  // namespace sweeper::app
