#include "app/ui/input.hpp"

#include "app/gfx/sdl.hpp"

namespace sweeper::app {
namespace {

// A letter that the layout lacks, as Russian lacks R, is found by its place on a US keyboard.
SDL_Keycode portable_key(const SDL_Keysym& pressed) {
    if (pressed.sym == SDLK_KP_ENTER) return SDLK_RETURN;
    if (pressed.sym == SDLK_KP_PLUS || pressed.sym == SDLK_EQUALS) return SDLK_PLUS;
    if (pressed.sym == SDLK_KP_MINUS) return SDLK_MINUS;
    // A French keyboard has its digits under Shift.
    if (pressed.scancode >= SDL_SCANCODE_1 && pressed.scancode <= SDL_SCANCODE_9)
        return SDLK_1 + (pressed.scancode - SDL_SCANCODE_1);
    const bool latin = pressed.sym >= SDLK_a && pressed.sym <= SDLK_z;
    if (latin || pressed.scancode < SDL_SCANCODE_A || pressed.scancode > SDL_SCANCODE_Z) {
        return pressed.sym;
    }
    const SDL_Keycode letter = SDLK_a + (pressed.scancode - SDL_SCANCODE_A);
    return SDL_GetScancodeFromKey(letter) == SDL_SCANCODE_UNKNOWN ? letter : pressed.sym;
}

std::optional<Button> button_of(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) return Button::left;
    if (button == SDL_BUTTON_RIGHT) return Button::right;
    if (button == SDL_BUTTON_MIDDLE) return Button::middle;
    return std::nullopt;
}

// SDL's stamps wrap after 49 days, so only their age is used.
Millis time_of(const SDL_Event& event) {
    const Millis present = now();
    return present - static_cast<Uint32>(static_cast<Uint32>(present) - event.common.timestamp);
}

}  // namespace

Millis now() {
    return static_cast<Millis>(SDL_GetTicks64());
}

std::optional<Input> InputReader::read(const SDL_Event& event, float points_per_unit) {
    using Kind = Input::Kind;
    // The middle of the pixel, so that rounding never moves a click across a cell's edge.
    const auto point_at = [&](int x, int y) {
        pointer_ =
            Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * points_per_unit;
    };
    Input input{.kind = Kind::pointer_move, .time = time_of(event)};
    const auto take_modifiers = [&] {
        input.shift = (modifiers_ & KMOD_SHIFT) != 0;
        input.command = (modifiers_ & (KMOD_CTRL | KMOD_GUI)) != 0;
    };

    switch (event.type) {
    case SDL_MOUSEMOTION: point_at(event.motion.x, event.motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
        const std::optional<Button> button = button_of(event.button.button);
        if (!button) return std::nullopt;
        input.kind = event.type == SDL_MOUSEBUTTONDOWN ? Kind::button_down : Kind::button_up;
        input.button = *button;
        input.repeat = input.kind == Kind::button_down && event.button.clicks > 1;
        point_at(event.button.x, event.button.y);
        break;
    }
    case SDL_MOUSEWHEEL:
        input.kind = Kind::wheel;
        input.wheel = event.wheel.preciseY;
        input.way.x = event.wheel.preciseX;
        // The event has no modifiers, and SDL's state already includes keys that are still queued.
        if (!SDL_HasEvents(SDL_KEYDOWN, SDL_KEYUP)) modifiers_ = SDL_GetModState();
        take_modifiers();
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        input.kind = event.type == SDL_KEYDOWN ? Kind::key_down : Kind::key_up;
        input.key = portable_key(event.key.keysym);
        modifiers_ = event.key.keysym.mod;
        take_modifiers();
        input.repeat = event.key.repeat != 0;
        break;
    case SDL_TEXTINPUT:
        input.kind = Kind::text;
        input.text = event.text.text;
        break;
    case SDL_TEXTEDITING:
        input.kind = Kind::composition;
        input.text = event.edit.text;
        input.caret = event.edit.start + std::max(0, event.edit.length);
        break;
    case SDL_TEXTEDITING_EXT: {
        const Owned<char, SDL_free> text(event.editExt.text);
        input.kind = Kind::composition;
        input.text = text ? text.get() : "";
        input.caret = event.editExt.start + std::max(0, event.editExt.length);
        break;
    }
    case SDL_WINDOWEVENT:
        switch (event.window.event) {
        case SDL_WINDOWEVENT_LEAVE: pointer_ = nowhere; break;
        case SDL_WINDOWEVENT_FOCUS_LOST: input.kind = Kind::let_go; break;
        case SDL_WINDOWEVENT_HIDDEN:
        case SDL_WINDOWEVENT_MINIMIZED: input.kind = Kind::minimised; break;
        default: return std::nullopt;
        }
        break;
    default: return std::nullopt;
    }
    input.at = pointer_;
    return input;
}

}  // namespace sweeper::app
