#include "play/mouse.hpp"

#include <utility>

namespace sweeper::play {

std::optional<Action> Mouse::armed() const {
    if (middle_held_ || both_held() || shifted_) return Action::chord;
    if (buttons_ == Buttons::left) return Action::open;
    return std::nullopt;
}

std::optional<Gesture> Mouse::feed(EventKind kind, bool can_mark) {
    switch (kind) {
    case EventKind::left_down: press_left(); break;
    case EventKind::shift_left_down:
        press_left();
        shifted_ = true;
        break;
    case EventKind::both_down:
        if (buttons_ == Buttons::right_empty) buttons_ = Buttons::both_empty;
        if (!both_held()) buttons_ = Buttons::both;
        break;
    case EventKind::left_up: return release_left();
    case EventKind::right_down: return press_right(can_mark);
    case EventKind::right_up: return release_right();
    case EventKind::middle_down: middle_held_ = true; break;
    case EventKind::middle_up: middle_held_ = false; return Gesture{Action::chord};
    case EventKind::open: return Gesture{Action::open};
    case EventKind::mark: return Gesture{Action::mark};
    case EventKind::chord: return Gesture{Action::chord};
    case EventKind::let_go:
    case EventKind::restored:
    case EventKind::set_aside:
    case EventKind::pause: *this = {}; break;
    case EventKind::hint:
    case EventKind::assist:
    case EventKind::wipe_notes:
    case EventKind::first_note:
    case EventKind::switch_question_marks:
    case EventKind::pointer_move:
    case EventKind::resume: break;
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
