#include "app/screens/learn/drill_course.hpp"

#include "app/shell/wake_loop.hpp"
#include "coach/training/examples.hpp"
#include "platform/system.hpp"

namespace sweeper::app {
namespace {

// Nearly every drill is found within this time, and then shows in the frame that asked for it.
constexpr std::chrono::milliseconds drill_patience{10};

}  // namespace

DrillCourse::DrillCourse(session::Learning& learning, std::optional<coach::Pattern> only)
    : learning_(learning), random_(platform::random_bits()) {
    begin(only);
}

const coach::Skill& DrillCourse::skill() const {
    return learning_.learnt().skills[static_cast<int>(pattern_)];
}

void DrillCourse::enter(Phase phase, std::optional<coach::Drill> drill) {
    phase_ = phase;
    drill_ = std::move(drill);
    dealing_.reset();
    explanation.reset();
    remark.reset();
    clock = {};
    ++revision_;
}

void DrillCourse::begin(std::optional<coach::Pattern> only) {
    only_ = only;
    round_ = {};
    only ? teach(*only) : enter(Phase::welcome);
}

void DrillCourse::teach(coach::Pattern pattern) {
    const coach::Drill example = coach::example_of(pattern);
    pattern_ = pattern;
    enter(Phase::teaching, example);
    explanation.emplace(title_of(pattern), coach::teach(example));
}

void DrillCourse::go_on(Millis now) {
    if (round_.is_over()) return enter(Phase::summary);
    if (!only_ && phase_ != Phase::teaching) {
        pattern_ = coach::pick_pattern(learning_.learnt().skills, random_);
        if (skill().drills == 0) return teach(pattern_);
    }
    deal(now);
}

void DrillCourse::deal(Millis now) {
    enter(Phase::dealing);
    const auto make = [pattern = pattern_, seed = random_.next()](Progress& progress) {
        return coach::make_drill(pattern, seed, progress);
    };
    dealing_.emplace(make, wake_loop);
    dealing_->wait(drill_patience);
    poll(now);
}

void DrillCourse::poll(Millis now) {
    std::optional<std::optional<coach::Drill>> found = dealing_ ? dealing_->take() : std::nullopt;
    if (!found || !*found) return;
    enter(Phase::asking, std::move(*found));
    clock.run(now);
}

void DrillCourse::answer(Move move, Millis now) {
    coach::Marking marking = coach::mark_answer(drill_.value(), move);
    remark = std::move(marking.remark);
    record(marking.right, std::move(marking.steps), now);
}

void DrillCourse::give_up(Millis now) {
    record(false, drill_.value().solution.steps, now);
}

void DrillCourse::record(bool right, std::vector<coach::Step> steps, Millis now) {
    phase_ = Phase::answered;
    explanation.emplace(title_of(pattern_), std::move(steps));
    clock.stop(now);
    learning_.add({.attempts = {round_.add(drill_.value(), right, clock.elapsed(now)).attempt}});
}

}  // namespace sweeper::app
