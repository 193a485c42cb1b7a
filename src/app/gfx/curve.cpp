#include "app/gfx/curve.hpp"

#include <cmath>
#include <vector>

namespace sweeper::app {
namespace {

float distance_to_segment(Vec at, Vec from, Vec to) {
    const Vec along = to - from;
    const Vec offset = at - from;
    const float length_squared = std::max(along.x * along.x + along.y * along.y, 1e-6F);
    const float share = (offset.x * along.x + offset.y * along.y) / length_squared;
    const Vec gap = offset - along * std::clamp(share, 0.0F, 1.0F);
    return std::sqrt(gap.x * gap.x + gap.y * gap.y);
}

void stroke_segment(SDL_Surface& mask, Vec from, Vec to, float radius) {
    const auto first = [&](float a, float b) {
        return std::max(0, static_cast<int>(std::min(a, b) - radius - 1));
    };
    const auto end = [&](float a, float b, int limit) {
        return std::min(limit, static_cast<int>(std::max(a, b) + radius + 2));
    };
    for (int y = first(from.y, to.y); y < end(from.y, to.y, mask.h); ++y) {
        for (int x = first(from.x, to.x); x < end(from.x, to.x, mask.w); ++x) {
            const Vec centre{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
            const float cover = radius + 0.5F - distance_to_segment(centre, from, to);
            if (cover <= 0) continue;
            Uint32& pixel = pixel_row(mask, y)[x];
            pixel =
                std::max(pixel, static_cast<Uint32>(std::min(cover, 1.0F) * 255) << 24 | 0xFFFFFF);
        }
    }
}

}  // namespace

Surface curve_mask(std::span<const Vec> points, float thickness, int width, int height) {
    Surface mask = make_surface(width, height);
    for (std::size_t i = 1; i < points.size(); ++i) {
        stroke_segment(*mask, points[i - 1], points[i], thickness / 2);
    }
    return mask;
}

Surface dots_mask(std::span<const Vec> centres, float radius, int width, int height) {
    Surface mask = make_surface(width, height);
    // A long history has many dots in one pixel.
    std::vector<bool> drawn(static_cast<std::size_t>(width) * height);
    for (const Vec centre : centres) {
        auto is_drawn = drawn[std::clamp(static_cast<int>(centre.y), 0, height - 1) * width +
                              std::clamp(static_cast<int>(centre.x), 0, width - 1)];
        if (!is_drawn) stroke_segment(*mask, centre, centre, radius);
        is_drawn = true;
    }
    return mask;
}

}  // namespace sweeper::app
