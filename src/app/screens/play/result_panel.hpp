#pragma once

#include "app/board/panel.hpp"
#include "app/screens/play/pursuits.hpp"
#include "app/screens/play/result_cards.hpp"
#include "app/shell/host.hpp"
#include "app/shell/live_settings.hpp"

namespace sweeper::app {

// What the panel says once the game is over, and the next step that it offers after a win.
class ResultPanel {
public:
    ResultPanel(Host host, const session::Session& session, Pursuits pursuits,
                LiveSettings& settings, Notices& notices)
        : host_(host),
          session_(session),
          pursuits_(pursuits),
          settings_(settings),
          notices_(notices) {}

    // `beside` the board there is room for pictures. The standing is worked out with the saving, so
    // it arrives a moment after the rest.
    Panel build(bool beside) const;

private:
    Panel loss() const;
    Panel win(bool beside) const;
    Panel puzzle_win(bool beside) const;
    Panel daily_win(Day day, bool beside) const;
    ui::ButtonSpec step_up(bool primary) const;
    ui::ButtonSpec next_puzzle() const;
    void show_time(Panel& panel, const TimeVerdict& verdict, bool beside) const;
    void add_badges(Panel& panel, bool beside) const;
    void add_measures(Panel& panel) const;

    Host host_;
    const session::Session& session_;
    Pursuits pursuits_;
    LiveSettings& settings_;
    Notices& notices_;
};

// "Shapes · 4 of 12"
std::string place_in_journey(const std::string& puzzle, const language::Strings& strings);

}  // namespace sweeper::app
