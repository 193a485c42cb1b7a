#pragma once

#include <SDL.h>

namespace sweeper::app {

// Makes the loop run once more. Any thread may call it.
inline void wake_loop() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

}  // namespace sweeper::app
