#pragma once

#include <SDL_keyboard.h>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace sweeper::app {

// Screens test for fixed keys. Rebinding translates what was pressed into those.
struct KeyAction {
    std::string_view name;  // in the settings, and after "key." and "action." in the string table
    SDL_Keycode usual;      // until it is rebound
    SDL_Keycode meaning;    // what screens see
};

constexpr std::array<KeyAction, 16> key_actions{{
    {"restart", SDLK_r, SDLK_r},
    {"pause", SDLK_p, SDLK_p},
    {"open", SDLK_e, SDLK_SPACE},
    {"flag", SDLK_f, SDLK_f},
    {"up", SDLK_w, SDLK_UP},
    {"left", SDLK_a, SDLK_LEFT},
    {"down", SDLK_s, SDLK_DOWN},
    {"right", SDLK_d, SDLK_RIGHT},
    {"hint", SDLK_h, SDLK_h},
    {"odds", SDLK_o, SDLK_o},
    {"why", SDLK_y, SDLK_y},
    {"review", SDLK_v, SDLK_v},
    {"next_finding", SDLK_n, SDLK_n},
    {"fit", SDLK_z, SDLK_z},
    {"mute", SDLK_m, SDLK_m},
    {"full_screen", SDLK_F11, SDLK_F11},
}};

class KeyBindings {
public:
    // Key names by action name. What is absent or unusable keeps its usual key.
    explicit KeyBindings(const std::map<std::string, std::string>& chosen = {});

    // The keys that work the menus, and the modifiers, cannot be given to anything else.
    static bool is_bindable(SDL_Keycode key);

    SDL_Keycode key_of(int action) const { return keys_[action]; }

    // Another action with the same key. Of the two, the earlier in key_actions gets it.
    std::optional<int> clash_of(int action) const;

    SDL_Keycode meaning_of(SDL_Keycode pressed) const;

private:
    std::array<SDL_Keycode, key_actions.size()> keys_{};
};

}  // namespace sweeper::app
