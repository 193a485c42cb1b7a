#include "coach/training/drill_round.hpp"

#include <algorithm>

namespace sweeper::coach {
namespace {

constexpr int right_in_a_good_round = 8;

}  // namespace

const DrillRound::Entry& DrillRound::add(Drill drill, bool right, Millis taken) {
    const Pattern pattern = drill.solution.pattern;
    entries_.push_back({std::move(drill), {pattern, result_of(pattern, right, taken)}, taken});
    return entries_.back();
}

int DrillRound::count(Attempt::Result result) const {
    const auto ended_so = [&](const Entry& entry) { return entry.attempt.result == result; };
    return static_cast<int>(std::count_if(entries_.begin(), entries_.end(), ended_so));
}

std::optional<Millis> DrillRound::usual_time() const {
    std::vector<Millis> times;
    for (const Entry& entry : entries_) {
        if (entry.right()) times.push_back(entry.taken);
    }
    if (times.empty()) return std::nullopt;
    std::sort(times.begin(), times.end());
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

std::optional<Pattern> DrillRound::most_missed() const {
    std::array<int, drill_count> misses{};
    for (const Entry& entry : entries_) {
        if (!entry.right()) ++misses[static_cast<int>(entry.attempt.pattern)];
    }
    const auto worst = std::max_element(misses.begin(), misses.end()) - misses.begin();
    return misses[worst] > 0 ? std::optional(static_cast<Pattern>(worst)) : std::nullopt;
}

bool DrillRound::went_well() const {
    return right() >= right_in_a_good_round;
}

Message DrillRound::verdict() const {
    if (!went_well()) return {"drill.verdict.again"};
    if (right() < length) return {"drill.verdict.good"};
    return {count(Attempt::Result::slow) == 0 ? "drill.verdict.perfect" : "drill.verdict.sure"};
}

}  // namespace sweeper::coach
