#include "play/press_filter.hpp"

namespace sweeper::play {

bool PressFilter::admits(Input input, bool on_board) {
    const auto press = [&](unsigned button) {
        if (on_board) held_ |= button;
        return on_board;
    };
    const auto release = [&](unsigned button) {
        const bool was_admitted = (held_ & button) != 0;
        held_ &= ~button;
        return was_admitted;
    };
    switch (input) {
    case Input::left_down: return press(1);
    case Input::left_up: return release(1);
    case Input::right_down: return press(2);
    case Input::right_up: return release(2);
    case Input::middle_down: return press(4);
    case Input::middle_up: return release(4);
    case Input::let_go:
    case Input::restored:
    case Input::pause: held_ = 0; return true;
    default: return true;
    }
}

}  // namespace sweeper::play
