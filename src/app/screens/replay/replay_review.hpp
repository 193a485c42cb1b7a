#pragma once

#include "app/board/stage.hpp"
#include "app/board/walkthrough.hpp"
#include "app/ui/slider.hpp"
#include "base/job.hpp"
#include "coach/review/review.hpp"
#include "language/strings.hpp"
#include "play/playback.hpp"

namespace sweeper::app {

// The coach in the replay viewer: marks on the timeline, a list of findings, and each one explained
// on the board as it was before its move.
class ReplayReview {
public:
    // `stop` halts the playback.
    ReplayReview(const language::Strings& strings, play::Playback& playback, Stage& stage,
                 std::function<void()> stop);

    // Returns whether it used the input.
    bool handle(const Input& input);
    void poll();
    // As soon as the review has come.
    void go_to_first_guess() { wants_first_guess_ = true; }

    std::vector<ui::SliderMark> timeline_marks() const;
    // The review's own panel while it is open, or else the viewer's with a button for it.
    Panel panel(Panel viewer_panel);
    // Returns whether there was something to draw.
    bool draw_over_board(Canvas& canvas) const;

    // Of the finding that is being explained.
    std::optional<int> cell_on_show() const {
        return chosen_ && walkthrough() != nullptr ? std::optional(chosen_->cell) : std::nullopt;
    }

private:
    const Walkthrough* walkthrough() const;
    void choose(std::size_t index);
    void choose_next(int direction);
    void go_on();
    Panel list_panel(const coach::Review& review);
    Panel finding_panel(const Walkthrough& shown);

    const language::Strings& strings_;
    play::Playback& playback_;
    Stage& stage_;
    std::function<void()> stop_;
    bool open_ = false;
    bool wants_first_guess_ = false;
    std::optional<coach::Review> review_;
    std::vector<coach::Finding> listed_;  // the findings, less the wasted clicks unless asked for
    bool lists_waste_ = false;
    std::optional<coach::Finding> chosen_;
    std::optional<Walkthrough> explanation_;
    Job<std::optional<coach::Review>> reviewing_;
    std::optional<Job<std::vector<coach::Step>>> explaining_;
};

}  // namespace sweeper::app
