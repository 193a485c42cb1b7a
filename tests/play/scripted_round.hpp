#pragma once

#include <sstream>

#include "play/round.hpp"
#include "support/drawn_boards.hpp"

namespace sweeper::test {

inline play::Setup setup_on(const Rows& rows, const Rules& rules = {.lives = 1}) {
    const Layout layout = layout_of(rows, rules.grid.kind);
    return {.rules = fitted(rules, layout), .source = play::Source::chosen_board, .layout = layout};
}

// Plays steps such as "L a3 R+ b1 R- out": a button, + for its press or - for its release or
// neither for both, and then a cell with its column as a letter.
inline void perform(play::Round& round, const std::string& script, Millis time = 0) {
    using play::EventKind;
    std::istringstream words(script);
    for (std::string button, cell; words >> button >> cell;) {
        const play::Pointer at = cell == "out" ? play::Pointer{-5, -5}
                                               : play::centre_of({cell[0] - 'a', cell[1] - '1'},
                                                                 Grid{}, round.setup().cell_size);
        const auto [down, up] =
            button[0] == 'L'   ? std::pair{EventKind::left_down, EventKind::left_up}
            : button[0] == 'R' ? std::pair{EventKind::right_down, EventKind::right_up}
                               : std::pair{EventKind::middle_down, EventKind::middle_up};
        if (!button.ends_with('-')) round.play({time, down, at});
        if (!button.ends_with('+')) round.play({time, up, at});
    }
}

}  // namespace sweeper::test
