#pragma once

#include <algorithm>
#include <optional>

#include "play/event.hpp"

namespace sweeper::play {

// A stopwatch that is told the time instead of reading it.
class Clock {
public:
    bool running() const { return since_.has_value(); }

    Millis elapsed(Millis now) const {
        return banked_ + (since_ ? std::max<Millis>(0, now - *since_) : 0);
    }

    // How long until it shows another whole second; nothing while it stands still.
    std::optional<Millis> until_next_second(Millis now) const {
        return running() ? std::optional(1000 - elapsed(now) % 1000) : std::nullopt;
    }

    void run(Millis now) {
        if (!since_) since_ = now;
    }

    void stop(Millis now) {
        banked_ = elapsed(now);
        since_.reset();
    }

private:
    Millis banked_ = 0;
    std::optional<Millis> since_;
};

}  // namespace sweeper::play
