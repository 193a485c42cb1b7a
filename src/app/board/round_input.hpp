#pragma once

#include <array>

#include "app/ui/input.hpp"

namespace sweeper::app {

// What a pointer input is to a round.
inline std::optional<play::EventKind> event_kind_of(const Input& input) {
    using play::EventKind::left_down, play::EventKind::right_down, play::EventKind::middle_down;
    using play::EventKind::left_up, play::EventKind::right_up, play::EventKind::middle_up;
    const auto button = static_cast<int>(input.button);
    switch (input.kind) {
    case Input::Kind::pointer_move: return play::EventKind::pointer_move;
    case Input::Kind::button_down: return std::array{left_down, right_down, middle_down}[button];
    case Input::Kind::button_up: return std::array{left_up, right_up, middle_up}[button];
    default: return std::nullopt;
    }
}

}  // namespace sweeper::app
