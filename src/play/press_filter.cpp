#include "play/press_filter.hpp"

namespace sweeper::play {

bool PressFilter::admits(EventKind kind, bool on_board) {
    const auto press = [&](unsigned button) {
        if (on_board) held_ |= button;
        return on_board;
    };
    const auto release = [&](unsigned button) {
        const bool was_admitted = (held_ & button) != 0;
        held_ &= ~button;
        return was_admitted;
    };
    switch (kind) {
    case EventKind::left_down: return press(1);
    case EventKind::left_up: return release(1);
    case EventKind::right_down: return press(2);
    case EventKind::right_up: return release(2);
    case EventKind::middle_down: return press(4);
    case EventKind::middle_up: return release(4);
    case EventKind::let_go:
    case EventKind::restored:
    case EventKind::pause: held_ = 0; return true;
    default: return true;
    }
}

}  // namespace sweeper::play
