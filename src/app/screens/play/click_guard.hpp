#pragma once

#include <string>

#include "app/board/panel.hpp"
#include "app/ui/input.hpp"

namespace sweeper::app {

// A pointer that overshoots the board may click anything. So while a game runs, what would end it
// or cost its record takes a second click, too late to be part of a double one. Keys act at once.
// Nor does a run of clicks on a hint's button, once that has won the game, go on to the next.
class ClickGuard {
public:
    // Sees every input first. `running` says whether the clock is.
    void see(const Input& input, bool running, bool on_board);

    // Whether the thing of this name may act on the input that was last seen.
    bool lets_through(const std::string& id);
    // The name of the thing that awaits its second click, or nothing.
    const std::string& armed() const { return armed_; }

    // Guards those of the panel's buttons whose ids are costly.
    void protect(Panel& panel, const std::function<bool(const std::string& id)>& is_costly);

private:
    bool guarding_ = false;
    Millis time_ = 0;
    std::string armed_;
    Millis armed_at_ = 0;
    std::optional<Millis> last_click_beside_;  // of those that began while the clock ran
};

}  // namespace sweeper::app
