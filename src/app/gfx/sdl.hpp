#pragma once

#include <SDL.h>

#include <memory>

#include "base/message.hpp"

// Ownership and error checks for SDL's handles.
namespace sweeper::app {

template <auto destroy>
struct Destroyer {
    template <class Handle>
    void operator()(Handle* handle) const {
        destroy(handle);  // NOLINT(cppcoreguidelines-no-malloc): this is the RAII
    }
};

template <class Handle, auto destroy>
using Owned = std::unique_ptr<Handle, Destroyer<destroy>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

[[noreturn]] inline void throw_sdl_error() {
    throw Error({"window.failed", {{"reason", SDL_GetError()}}});
}

template <class Handle>
Handle* checked(Handle* handle) {
    if (handle == nullptr) throw_sdl_error();
    return handle;
}

inline Surface make_surface(int width, int height, Uint32 format = SDL_PIXELFORMAT_ARGB8888) {
    return Surface(checked(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format)));
}

inline Uint32* pixel_row(SDL_Surface& surface, int y) {
    return static_cast<Uint32*>(surface.pixels) + y * (surface.pitch / 4);
}

}  // namespace sweeper::app
