#pragma once

#include <memory>
#include <span>

#include "play/metrics.hpp"

namespace sweeper::play {

// A recording being watched. Its times are the recording's, so they include pauses.
class Playback {
public:
    static constexpr std::size_t default_snapshot_bytes = std::size_t{64} << 20;

    // Plays the recording through once, keeping as many snapshots as `snapshot_bytes` allows, and
    // at least the start. Throws std::logic_error if the rulings do not fit the events.
    explicit Playback(Recording recording, std::size_t snapshot_bytes = default_snapshot_bytes);

    const Recording& recording() const { return *recording_; }
    Millis length() const { return recording_->length(); }
    Millis time() const { return time_; }
    std::size_t position() const { return current_.position(); }  // events played
    bool at_end() const { return current_.at_end(); }

    // For each click, the position just after it.
    const std::vector<std::size_t>& clicks() const { return clicks_; }

    // Both clamp their argument. A time includes the events that happen at it.
    void seek(Millis time);
    void seek_position(std::size_t position);

    // To just after the next or the previous click, or else to that end of the recording.
    void step_forward();
    void step_back();

    // The round at this moment. Its own recording is empty.
    const Round& round() const { return current_.round(); }
    Millis clock_time() const { return round().clock().elapsed(time_); }

    // This reads every cell. The clicks and the path are in round() at no cost.
    Metrics metrics() const { return measure(round(), time_); }

    // The events played so far, whose positions are the pointer's path.
    std::span<const Event> trail() const { return {recording_->events.data(), position()}; }

    // Between two events that are close in time, it glides from one to the other.
    Pointer pointer() const;

    // The game so far as practice, for Round::restore(). A finished one loses its last click.
    Recording play_from_here() const;

    // The mines as they last lay, untouched, as practice.
    const Setup& play_this_board() const { return same_board_; }

private:
    std::shared_ptr<const Recording> recording_;  // the reruns point into it
    Rerun current_;
    Millis time_ = 0;
    std::size_t snapshot_interval_;
    std::vector<Rerun> snapshots_;
    std::vector<std::size_t> clicks_;
    Setup same_board_;
};

}  // namespace sweeper::play
