#pragma once

#include <map>
#include <vector>

#include "app/gfx/sdl.hpp"
#include "app/ui/input.hpp"

namespace sweeper::app {

// Game controllers, as the keys that screens already understand.
class Gamepad {
public:
    // SDL polls for controllers every few seconds once it is asked about them, so it is asked
    // only when the system seems to have one.
    void look_for_one();

    std::vector<Input> read(const SDL_Event& event, Millis time);

    // A held direction repeats.
    std::optional<Millis> next_repeat() const;
    std::vector<Input> repeat(Millis time);

private:
    std::vector<Input> change(SDL_Keycode key, bool down, Millis time, bool shift = false);
    std::vector<Input> move_axis(const SDL_ControllerAxisEvent& motion, Millis time);

    bool started_ = false;
    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> open_;
    std::map<int, SDL_Keycode> leaning_;  // the key that each axis is holding
    SDL_Keycode held_ = SDLK_UNKNOWN;
    Millis repeats_at_ = 0;
};

}  // namespace sweeper::app
