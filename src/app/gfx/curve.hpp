#pragma once

#include <span>

#include "app/gfx/geometry.hpp"
#include "app/gfx/sdl.hpp"

namespace sweeper::app {

// A white, antialiased line through the points, with round ends and joins. All in pixels.
Surface curve_mask(std::span<const Vec> points, float thickness, int width, int height);

// The same for discs around the points.
Surface dots_mask(std::span<const Vec> centres, float radius, int width, int height);

}  // namespace sweeper::app
