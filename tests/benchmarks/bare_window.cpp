#include <SDL.h>

#include <cstdio>
#include <memory>

// The least that an SDL window can do for a click: fill one square, present it, and say so as
// --trace does.
int main() {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    const std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window(
        SDL_CreateWindow("", 0, 0, 1180, 720, 0), SDL_DestroyWindow);
    for (SDL_Event event; SDL_WaitEvent(&event) != 0 && event.type != SDL_QUIT;) {
        if (event.type != SDL_MOUSEBUTTONDOWN && event.type != SDL_MOUSEBUTTONUP) continue;
        const SDL_Rect square{event.button.x, event.button.y, 32, 32};
        SDL_FillRect(SDL_GetWindowSurface(window.get()), &square, event.button.timestamp);
        SDL_UpdateWindowSurfaceRects(window.get(), &square, 1);
        if (event.type == SDL_MOUSEBUTTONDOWN) continue;
        std::puts("{}");
        std::fflush(stdout);
    }
}
