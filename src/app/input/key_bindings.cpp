#include "app/input/key_bindings.hpp"

#include <algorithm>

namespace sweeper::app {

KeyBindings::KeyBindings(const std::map<std::string, std::string>& chosen,
                         const std::map<std::string, std::vector<std::string>>& more) {
    for (std::size_t action = 0; action < key_actions.size(); ++action) {
        const auto name = chosen.find(std::string(key_actions[action].name));
        const SDL_Keycode key =
            name == chosen.end() ? SDLK_UNKNOWN : SDL_GetKeyFromName(name->second.c_str());
        keys_[action] = is_bindable(key) ? key : key_actions[action].usual;

        if (const auto names = more.find(std::string(key_actions[action].name));
            names != more.end()) {
            for (const std::string& further : names->second)
                more_[action].push_back(SDL_GetKeyFromName(further.c_str()));
        } else {
            more_[action] = {key_actions[action].second};
        }
        std::erase_if(more_[action], [&](SDL_Keycode each) {
            return !is_bindable(each) || each == keys_[action];
        });
    }
}

bool KeyBindings::is_further_key(std::size_t action, SDL_Keycode key) const {
    return std::find(more_[action].begin(), more_[action].end(), key) != more_[action].end();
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
        const auto is_theirs = [&](SDL_Keycode key) {
            return key == keys_[other] || is_further_key(other, key);
        };
        if (other != action && (is_theirs(keys_[action]) ||
                                std::any_of(more_[action].begin(), more_[action].end(), is_theirs)))
            return other;
    }
    return std::nullopt;
}

SDL_Keycode KeyBindings::meaning_of(SDL_Keycode pressed) const {
    for (std::size_t action = 0; action < keys_.size(); ++action) {
        const bool yields = key_actions[action].yields && pressed == key_actions[action].usual;
        if (keys_[action] == pressed && !yields) return key_actions[action].meaning;
    }
    for (std::size_t action = 0; action < keys_.size(); ++action) {
        if (keys_[action] == pressed || is_further_key(action, pressed))
            return key_actions[action].meaning;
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
