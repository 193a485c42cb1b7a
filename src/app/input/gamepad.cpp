#include "app/input/gamepad.hpp"

#include <cstdlib>

#include "platform/desktop.hpp"

namespace sweeper::app {
namespace {

constexpr Millis first_repeat = 320;
constexpr Millis later_repeats = 70;

// The gap between the two keeps a trembling stick from firing again and again.
constexpr int lean_to_press = 20'000;
constexpr int lean_to_release = 12'000;

SDL_Keycode key_of_button(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return SDLK_SPACE;
    case SDL_CONTROLLER_BUTTON_B: return SDLK_ESCAPE;
    case SDL_CONTROLLER_BUTTON_X: return SDLK_f;
    case SDL_CONTROLLER_BUTTON_Y: return SDLK_h;
    case SDL_CONTROLLER_BUTTON_START: return SDLK_RETURN;
    case SDL_CONTROLLER_BUTTON_BACK: return SDLK_p;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return SDLK_z;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return SDLK_TAB;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return SDLK_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return SDLK_DOWN;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return SDLK_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return SDLK_RIGHT;
    default: return SDLK_UNKNOWN;
    }
}

SDL_Keycode key_of_axis(int axis, bool positive) {
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX: return positive ? SDLK_RIGHT : SDLK_LEFT;
    case SDL_CONTROLLER_AXIS_LEFTY: return positive ? SDLK_DOWN : SDLK_UP;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return SDLK_MINUS;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return SDLK_PLUS;
    default: return SDLK_UNKNOWN;
    }
}

}  // namespace

void Gamepad::look_for_one() {
    if (!started_ && platform::may_have_gamepad())
        started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

std::vector<Input> Gamepad::read(const SDL_Event& event, Millis time) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        open_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
            SDL_GameControllerOpen(event.cdevice.which));
        return {};
    case SDL_CONTROLLERDEVICEREMOVED:
        open_.erase(event.cdevice.which);
        leaning_.clear();
        held_ = SDLK_UNKNOWN;
        return {};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return change(key_of_button(event.cbutton.button), event.type == SDL_CONTROLLERBUTTONDOWN,
                      time, event.cbutton.button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    case SDL_CONTROLLERAXISMOTION: return move_axis(event.caxis, time);
    default: return {};
    }
}

std::vector<Input> Gamepad::move_axis(const SDL_ControllerAxisEvent& motion, Millis time) {
    SDL_Keycode& before = leaning_[motion.axis];
    const SDL_Keycode toward = key_of_axis(motion.axis, motion.value > 0);
    const bool leans =
        std::abs(motion.value) > (before == toward ? lean_to_release : lean_to_press);
    const SDL_Keycode after = leans ? toward : SDLK_UNKNOWN;
    if (after == before) return {};
    std::vector<Input> inputs = change(before, false, time);
    for (const Input& press : change(after, true, time)) inputs.push_back(press);
    before = after;
    return inputs;
}

std::vector<Input> Gamepad::change(SDL_Keycode key, bool down, Millis time, bool shift) {
    if (key == SDLK_UNKNOWN) return {};
    const Input input{.kind = down ? Input::Kind::key_down : Input::Kind::key_up,
                      .time = time,
                      .at = nowhere,
                      .key = key,
                      .shift = shift};
    if (input.direction() != Point{}) {
        held_ = key;
        repeats_at_ = time + first_repeat;
    } else if (key == held_) {
        held_ = SDLK_UNKNOWN;
    }
    return {input};
}

std::optional<Millis> Gamepad::next_repeat() const {
    return held_ == SDLK_UNKNOWN ? std::nullopt : std::optional(repeats_at_);
}

std::vector<Input> Gamepad::repeat(Millis time) {
    if (held_ == SDLK_UNKNOWN || time < repeats_at_) return {};
    repeats_at_ = time + later_repeats;
    return {
        {.kind = Input::Kind::key_down, .time = time, .at = nowhere, .key = held_, .repeat = true}};
}

}  // namespace sweeper::app
