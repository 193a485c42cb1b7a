#include "app/input/key_bindings.hpp"

#include <algorithm>

namespace sweeper::app {

KeyBindings::KeyBindings(const std::map<std::string, std::string>& chosen) {
    for (std::size_t action = 0; action < key_actions.size(); ++action) {
        const auto name = chosen.find(std::string(key_actions[action].name));
        const SDL_Keycode key =
            name == chosen.end() ? SDLK_UNKNOWN : SDL_GetKeyFromName(name->second.c_str());
        keys_[action] = is_bindable(key) ? key : key_actions[action].usual;
    }
}

bool KeyBindings::is_bindable(SDL_Keycode key) {
    constexpr std::array<SDL_Keycode, 18> reserved{
        SDLK_UNKNOWN, SDLK_ESCAPE, SDLK_TAB,  SDLK_RETURN, SDLK_SPACE,  SDLK_BACKSPACE,
        SDLK_UP,      SDLK_DOWN,   SDLK_LEFT, SDLK_RIGHT,  SDLK_PAGEUP, SDLK_PAGEDOWN,
        SDLK_HOME,    SDLK_END,    SDLK_PLUS, SDLK_MINUS,  SDLK_F1,     SDLK_CAPSLOCK};
    const bool modifier = key >= SDLK_LCTRL && key <= SDLK_MODE;
    return !modifier && std::find(reserved.begin(), reserved.end(), key) == reserved.end();
}

std::optional<int> KeyBindings::clash_of(int action) const {
    for (int other = 0; other < static_cast<int>(keys_.size()); ++other) {
        if (other != action && keys_[other] == keys_[action]) return other;
    }
    return std::nullopt;
}

SDL_Keycode KeyBindings::meaning_of(SDL_Keycode pressed) const {
    for (std::size_t action = 0; action < keys_.size(); ++action) {
        if (keys_[action] == pressed) return key_actions[action].meaning;
    }
    // The Vim keys move wherever no action has them.
    switch (pressed) {
    case SDLK_h: return SDLK_LEFT;
    case SDLK_j: return SDLK_DOWN;
    case SDLK_k: return SDLK_UP;
    case SDLK_l: return SDLK_RIGHT;
    default: break;
    }
    const auto gave_it_up = [&](const KeyAction& action) { return action.usual == pressed; };
    return std::any_of(key_actions.begin(), key_actions.end(), gave_it_up) ? SDLK_UNKNOWN : pressed;
}

}  // namespace sweeper::app
