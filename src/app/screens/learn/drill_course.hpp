#pragma once

#include "app/board/walkthrough.hpp"
#include "base/job.hpp"
#include "coach/training/drill_round.hpp"
#include "session/learning.hpp"

namespace sweeper::app {

// The way through a round of drills: what is on show, and what comes next.
class DrillCourse {
public:
    enum class Phase : std::uint8_t { welcome, teaching, dealing, asking, answered, summary };

    // Without a pattern, the drills are mixed.
    DrillCourse(session::Learning& learning, std::optional<coach::Pattern> only);

    // A new round. It opens with a page to read, so a stray click answers nothing.
    void begin(std::optional<coach::Pattern> only);
    // From a page that has been read to the next drill, or to the summary.
    void go_on(Millis now);
    void poll(Millis now);

    // Both only while it is asking.
    void answer(Move move, Millis now);
    void give_up(Millis now);

    Phase phase() const { return phase_; }
    std::optional<coach::Pattern> only() const { return only_; }
    // The one that is being taught or tested.
    coach::Pattern pattern() const { return pattern_; }
    const coach::Skill& skill() const;
    const coach::DrillRound& round() const { return round_; }
    const Board& board() const { return drill_ ? drill_->board : covered_; }
    std::uint64_t revision() const { return revision_; }

    // While it is teaching, and after an answer.
    std::optional<Walkthrough> explanation;
    // On the answer, unless the player gave up.
    std::optional<Message> remark;
    play::Clock clock;

private:
    void enter(Phase phase, std::optional<coach::Drill> drill = {});
    void teach(coach::Pattern pattern);
    void deal(Millis now);
    void record(bool right, std::vector<coach::Step> steps, Millis now);

    session::Learning& learning_;
    Random random_;
    std::optional<coach::Pattern> only_;
    coach::Pattern pattern_{};
    Phase phase_ = Phase::welcome;
    coach::DrillRound round_;
    Board covered_{Rules{.grid = coach::drill_grid, .mines = 0, .lives = 1}};
    std::optional<coach::Drill> drill_;
    std::optional<Job<std::optional<coach::Drill>>> dealing_;
    std::uint64_t revision_ = 0;
};

}  // namespace sweeper::app
