#pragma once

#include <vector>

#include "app/gfx/geometry.hpp"
#include "app/gfx/image_cache.hpp"

namespace sweeper::app {

// A copy from an image, or a plain fill where there is none. All in pixels.
struct DrawOp {
    Image image;
    SDL_Rect source{};
    SDL_Rect target{};
    SDL_Rect clip{};
    Colour tint;
};

using DrawList = std::vector<DrawOp>;

// Draws the part of the list that lies inside `area`.
void execute(const DrawList& list, SDL_Rect area, SDL_Renderer& renderer);

// Finds where a frame differs from the one before, so that screens can simply draw everything
// and the software renderer still touches only what changed.
class DamageTracker {
public:
    std::vector<SDL_Rect> compare(const DrawList& list, int width, int height);

    // The next frame counts as changed everywhere.
    void forget() { hashes_.clear(); }

private:
    std::vector<std::uint64_t> hashes_;  // of the operations that touch each block of pixels
    int width_ = 0;
    int height_ = 0;
};

}  // namespace sweeper::app
