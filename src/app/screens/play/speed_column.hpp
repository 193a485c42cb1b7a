#pragma once

#include "app/board/panel.hpp"
#include "app/shell/host.hpp"
#include "app/shell/live_settings.hpp"
#include "session/records/store_thread.hpp"
#include "store/history/statistics.hpp"

namespace sweeper::app {

// The speed layout's panel: the player's counters, today's games and the best time.
class SpeedColumn {
public:
    SpeedColumn(Host host, const session::Session& session, const LiveSettings& settings,
                session::StoreThread& store)
        : host_(host), session_(session), settings_(settings), store_(store) {}

    // What it needs to show everything at once.
    float height() const;

    // The history may have changed.
    void outdate() { is_current_ = false; }
    void poll();

    // Without a status or buttons.
    Panel panel() const;

private:
    std::string title() const;
    ui::Widgets counters() const;

    Host host_;
    const session::Session& session_;
    const LiveSettings& settings_;
    session::StoreThread& store_;
    bool is_current_ = false;
    bool had_result_ = false;
    store::RuleSet rule_set_;  // of the two below
    store::Scoreboard scores_;
    std::future<store::Scoreboard> loading_;
};

}  // namespace sweeper::app
