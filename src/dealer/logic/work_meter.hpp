#pragma once

#include <cstdint>

#include "base/progress.hpp"
#include "engine/grid.hpp"

namespace sweeper::dealer {

// Counts the steps of one deal against its budget. Steps, unlike time, are the same on every
// machine.
class WorkMeter {
public:
    static std::int64_t usual_budget(Grid grid) {
        return 30'000'000 + std::int64_t{20} * grid.cells();
    }

    WorkMeter(Grid grid, Progress& progress) : WorkMeter(usual_budget(grid), progress) {}
    WorkMeter(std::int64_t budget, Progress& progress)
        : budget_(budget), half_way_(budget / 16), progress_(progress) {}

    // False once the budget is used up or the deal is cancelled.
    bool spend(std::int64_t steps) {
        spent_ += steps;
        if (spent_ >= next_report_) report();
        return !stopped_;
    }

    // For a plain sweep over cells, which costs less for each than a deduction does.
    bool sweep(int cells) { return spend(cells / 8 + 1); }

    bool stopped() const { return stopped_; }
    std::int64_t spent() const { return spent_; }
    const Progress& progress() const { return progress_; }

private:
    static constexpr int steps_between_reports = 4096;

    void report() {
        next_report_ = spent_ + steps_between_reports;
        stopped_ = stopped_ || spent_ >= budget_ || progress_.cancelled;
        // Nobody knows how long a deal will take, so the bar slows down as it fills.
        progress_.done = static_cast<float>(spent_) / static_cast<float>(spent_ + half_way_);
    }

    std::int64_t budget_;
    std::int64_t half_way_;
    Progress& progress_;
    std::int64_t spent_ = 0;
    std::int64_t next_report_ = 0;
    bool stopped_ = false;
};

}  // namespace sweeper::dealer
