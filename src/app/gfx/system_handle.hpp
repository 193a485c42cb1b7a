#pragma once

#include <SDL.h>

#include <cstdint>

namespace sweeper::app {

// An HWND or an X11 window, and 0 for any other kind.
std::uintptr_t system_handle_of(SDL_Window& window);

}  // namespace sweeper::app
