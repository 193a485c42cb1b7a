#pragma once

#include "app/ui/widget.hpp"
#include "base/job.hpp"
#include "language/strings.hpp"
#include "play/pace.hpp"
#include "play/playback.hpp"
#include "solver/count/analysis.hpp"

namespace sweeper::app {

// What the viewer works out about the moment on show: every measure, the pace and the odds.
class ReplayFigures {
public:
    ReplayFigures(const language::Strings& strings, const play::Playback& playback);

    // Whether it can be raced and compared.
    bool has_pace() const { return pace_.has_value(); }
    // The 3BV solved over time; null without a pace.
    ui::WidgetPtr curve() const;
    ui::WidgetPtr readings();

    bool wants_odds = false;
    void poll();
    // Null unless they are wanted, and known for the board as it is.
    const solver::Analysis* odds() const;

private:
    // Changes with what the solver would be told.
    int position_key() const;

    const language::Strings& strings_;
    const play::Playback& playback_;
    std::optional<play::Pace> pace_;
    play::Metrics whole_game_;
    int weighed_ = -1;  // the position of the two below
    std::optional<solver::Analysis> analysis_;
    std::optional<Job<solver::Analysis>> weighing_;
};

}  // namespace sweeper::app
