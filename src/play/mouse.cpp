#include "play/mouse.hpp"

#include <utility>

namespace sweeper::play {

std::optional<Action> Mouse::armed() const {
    if (middle_held_ || both_held() || shifted_) return Action::chord;
    if (buttons_ == Buttons::left) return Action::open;
    return std::nullopt;
}

std::optional<Gesture> Mouse::feed(Input input, bool can_mark) {
    switch (input) {
    case Input::left_down: press_left(); break;
    case Input::shift_left_down:
        press_left();
        shifted_ = true;
        break;
    case Input::both_down:
        if (buttons_ == Buttons::right_empty) buttons_ = Buttons::both_empty;
        if (!both_held()) buttons_ = Buttons::both;
        break;
    case Input::left_up: return release_left();
    case Input::right_down: return press_right(can_mark);
    case Input::right_up: return release_right();
    case Input::middle_down: middle_held_ = true; break;
    case Input::middle_up: middle_held_ = false; return Gesture{Action::chord};
    case Input::open: return Gesture{Action::open};
    case Input::mark: return Gesture{Action::mark};
    case Input::chord: return Gesture{Action::chord};
    case Input::let_go:
    case Input::restored:
    case Input::pause: *this = {}; break;
    case Input::hint:
    case Input::assist:
    case Input::switch_question_marks:
    case Input::pointer_move:
    case Input::resume: break;
    }
    return std::nullopt;
}

Gesture Mouse::fire_chord(Buttons next) {
    const Gesture chord{Action::chord, buttons_ == Buttons::both_empty};
    buttons_ = next;
    return chord;
}

void Mouse::press_left() {
    if (buttons_ == Buttons::idle) buttons_ = Buttons::left;
    if (buttons_ == Buttons::right) buttons_ = Buttons::both;
    if (buttons_ == Buttons::right_empty) buttons_ = Buttons::both_empty;
}

std::optional<Gesture> Mouse::release_left() {
    const Action action = std::exchange(shifted_, false) ? Action::chord : Action::open;
    if (both_held()) return fire_chord(Buttons::right);
    const bool clicked = buttons_ == Buttons::left;
    if (clicked || buttons_ == Buttons::spent) buttons_ = Buttons::idle;
    return clicked ? std::optional(Gesture{action}) : std::nullopt;
}

std::optional<Gesture> Mouse::press_right(bool can_mark) {
    if (buttons_ == Buttons::idle) {
        buttons_ = can_mark ? Buttons::right : Buttons::right_empty;
        return Gesture{.action = Action::mark, .may_begin_chord = !can_mark};
    }
    if (buttons_ == Buttons::left || buttons_ == Buttons::spent) buttons_ = Buttons::both;
    return std::nullopt;
}

std::optional<Gesture> Mouse::release_right() {
    if (both_held()) return fire_chord(Buttons::spent);
    if (buttons_ == Buttons::right || buttons_ == Buttons::right_empty) buttons_ = Buttons::idle;
    return std::nullopt;
}

}  // namespace sweeper::play
