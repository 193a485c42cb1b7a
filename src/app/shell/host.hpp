#pragma once

#include "app/board/stage.hpp"
#include "app/shell/navigator.hpp"
#include "language/strings.hpp"

namespace sweeper::app {

// The three things that every screen uses. Anything more is handed to the screens that need it.
struct Host {
    Canvas& canvas;
    const language::Strings& strings;
    Navigator& navigator;

    Stage::Area whole_window() const {
        return [&window = canvas] { return window.bounds(); };
    }
};

}  // namespace sweeper::app
