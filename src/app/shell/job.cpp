#include "app/shell/job.hpp"

#include <SDL_events.h>

namespace sweeper::app {

void wake_loop() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

}  // namespace sweeper::app
