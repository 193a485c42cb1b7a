#pragma once

#include "coach/training/drill.hpp"
#include "coach/training/skills.hpp"

namespace sweeper::coach {

// Ten drills in a row, and how they went.
class DrillRound {
public:
    static constexpr int length = 10;

    struct Entry {
        Drill drill;
        Attempt attempt;
        Millis taken;

        bool right() const { return attempt.result != Attempt::Result::missed; }
    };

    // It counts for the pattern that the drill was made for, however the answer was found.
    const Entry& add(Drill drill, bool right, Millis taken);

    const std::vector<Entry>& entries() const { return entries_; }
    bool is_over() const { return std::ssize(entries_) == length; }

    int count(Attempt::Result result) const;
    int right() const { return static_cast<int>(entries_.size()) - count(Attempt::Result::missed); }
    // The median of the right answers.
    std::optional<Millis> usual_time() const;
    // The pattern that was missed most often, and of such the simplest.
    std::optional<Pattern> most_missed() const;
    // Well enough to go on to another pattern.
    bool went_well() const;
    Message verdict() const;

private:
    std::vector<Entry> entries_;
};

}  // namespace sweeper::coach
