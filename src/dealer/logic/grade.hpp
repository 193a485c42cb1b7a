#pragma once

#include <optional>

#include "dealer/logic/stall.hpp"
#include "engine/rules.hpp"

namespace sweeper::dealer {

// A play by the easiest means that prove anything, which keeps count of what it has needed.
// docs/dealing.md defines the grades.
class GradedPlay {
public:
    // The play has just been started.
    explicit GradedPlay(Playthrough play) : play_(std::move(play)) {}

    Playthrough& play() { return play_; }
    const Playthrough& play() const { return play_; }

    // No mine is left to find, or no safe cell to open.
    bool is_over() const { return play_.is_finished() || play_.has_found_all_mines(); }
    int percent_open() const;

    // Goes on by one number and by two. Returns whether it has then stalled.
    bool run_to_stall(WorkMeter& meter);
    // Notes a stall at which a safe cell follows.
    void note_stall(bool without_total);
    void take(const std::vector<int>& proven);
    // Plays through every stall. False if it comes to a guess, or cannot be sure of a stall.
    bool run_to_end(StallSolver& solver, WorkMeter& meter);

    int stalls() const { return stalls_; }
    // Of the play so far.
    Difficulty grade() const;

private:
    bool is_early() const { return 4 * std::int64_t{play_.covered_safe()} > play_.safe_cells(); }

    Playthrough play_;
    bool singles_ran_out_ = false;
    int stalls_ = 0;
    bool had_early_chain_ = false;
};

// Nothing if the board needs a guess after a first click on the safe cell, or the meter stops.
std::optional<Difficulty> grade_of(const Layout& layout, Point first, WorkMeter& meter);

}  // namespace sweeper::dealer
