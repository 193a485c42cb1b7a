#pragma once

#include "play/round.hpp"

namespace sweeper::play {

// The speed community's measures of a round. Those of the board tell of its mines.
struct Metrics {
    Millis time = 0;
    BoardMeasures board;
    std::optional<int> zini;  // absent before the mines are laid, and above max_zini_cells
    ClickCounts clicks;
    ClickCounts effective;
    int flags = 0;
    double path = 0;                  // in pixels, at 16 to a cell
    std::optional<int> ranked_board;  // the index into ranked_boards

    friend bool operator==(const Metrics&, const Metrics&) = default;

    double seconds() const { return static_cast<double>(time) / 1000; }
    bool no_flag() const { return effective.right == 0; }

    // Each of these is 0 where its divisor is.
    double bbbv_per_second() const;
    double clicks_per_second() const;
    double ioe() const;
    double correctness() const;
    double throughput() const;
    double stnb() const;  // also 0 on any but a ranked board

    // Absent while no 3BV is solved.
    std::optional<double> rqp() const;
    std::optional<double> estimated_seconds() const;
};

// The time is that of the round's last event.
Metrics measure(const Round& round);

// The same with the clock read at `now`.
Metrics measure(const Round& round, Millis now);

}  // namespace sweeper::play
