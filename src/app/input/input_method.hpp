#pragma once

#include "app/ui/widget.hpp"

namespace sweeper::app {

// Keeps the system's input method on the field that takes text. Elsewhere it is off, or it would
// swallow the shortcuts.
class InputMethod {
public:
    // `units` is how many window coordinates a point has.
    void follow(const std::optional<ui::TextTarget>& target, float units);

private:
    std::optional<std::string> field_;
    SDL_Rect place_{};
};

}  // namespace sweeper::app
