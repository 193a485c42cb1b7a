#pragma once

#include <cstdint>

#include "engine/progress.hpp"

namespace sweeper::dealer {

// Counts the steps of one deal against its budget. Steps, unlike time, are the same on every
// machine.
class Effort {
public:
    Effort(std::int64_t budget, Progress& progress) : budget_(budget), progress_(progress) {}

    // False once the budget is used up or the deal is cancelled.
    bool spend(std::int64_t steps) {
        spent_ += steps;
        if (spent_ >= next_report_) report();
        return !stopped_;
    }

    bool stopped() const { return stopped_; }

private:
    static constexpr int steps_between_reports = 4096;

    void report() {
        next_report_ = spent_ + steps_between_reports;
        stopped_ = stopped_ || spent_ >= budget_ || progress_.cancelled;
        // Most deals end early in the budget, so the start of it fills more of the bar.
        const float used = spent_ >= budget_ ? 1 : static_cast<float>(spent_) / budget_;
        progress_.done = 5 * used / (1 + 4 * used);
    }

    std::int64_t budget_;
    Progress& progress_;
    std::int64_t spent_ = 0;
    std::int64_t next_report_ = 0;
    bool stopped_ = false;
};

}  // namespace sweeper::dealer
