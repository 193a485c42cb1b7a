#pragma once

#include "app/board/panel.hpp"
#include "coach/proof/step.hpp"
#include "language/strings.hpp"

namespace sweeper::app {

// An explanation of the coach's, read one step at a time.
class Walkthrough {
public:
    // There has to be a step.
    Walkthrough(Message title, std::vector<coach::Step> steps)
        : title_(std::move(title)), steps_(std::move(steps)) {}

    const coach::Step& step() const { return steps_[page_]; }
    bool at_start() const { return page_ == 0; }
    bool at_end() const { return page_ + 1 == std::ssize(steps_); }
    void turn(int pages);

    // The words of the step, with no buttons.
    Panel panel(const language::Strings& strings, std::string_view eyebrow_key) const;

private:
    Message title_;
    std::vector<coach::Step> steps_;
    int page_ = 0;
};

// Whether the longest explanations would overflow a panel beside the board.
bool is_cramped(const Canvas& canvas);

// Sets the panel's words in smaller type, ahead of its details.
void tighten(Panel& panel, bool conclusion_first);

}  // namespace sweeper::app
