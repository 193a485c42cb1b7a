#include "app/gfx/draw_list.hpp"

#include <bit>

#include "engine/random.hpp"

namespace sweeper::app {
namespace {

constexpr int block_side = 64;

std::uint64_t hash_of(const DrawOp& op, SDL_Rect visible) {
    std::uint64_t hash = op.image.id << 32 | std::bit_cast<std::uint32_t>(op.tint);
    for (const SDL_Rect& rect : {op.source, op.target, visible}) {
        for (const std::uint64_t half : std::bit_cast<std::array<std::uint64_t, 2>>(rect)) {
            hash = next_seed(hash) ^ half;
        }
    }
    return hash;
}

// Adds the run of blocks, as a taller version of the run above it where they line up.
void add_damage(std::vector<SDL_Rect>& damage, SDL_Rect run) {
    for (SDL_Rect& earlier : damage) {
        if (earlier.x == run.x && earlier.w == run.w && earlier.y + earlier.h == run.y) {
            earlier.h += run.h;
            return;
        }
    }
    damage.push_back(run);
}

}  // namespace

void execute(const DrawList& list, SDL_Rect area, SDL_Renderer& renderer) {
    SDL_Rect current_clip{};
    for (const DrawOp& op : list) {
        SDL_Rect clip;
        if (!SDL_HasIntersection(&op.target, &area) || !SDL_IntersectRect(&op.clip, &area, &clip)) {
            continue;
        }
        if (!SDL_RectEquals(&clip, &current_clip)) SDL_RenderSetClipRect(&renderer, &clip);
        current_clip = clip;

        const Colour tint = op.tint;
        if (op.image.texture != nullptr) {
            SDL_SetTextureColorMod(op.image.texture, tint.r, tint.g, tint.b);
            SDL_SetTextureAlphaMod(op.image.texture, tint.a);
            SDL_RenderCopy(&renderer, op.image.texture, &op.source, &op.target);
        } else {
            SDL_SetRenderDrawBlendMode(&renderer,
                                       tint.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
            SDL_SetRenderDrawColor(&renderer, tint.r, tint.g, tint.b, tint.a);
            SDL_RenderFillRect(&renderer, &op.target);
        }
    }
}

std::vector<SDL_Rect> DamageTracker::compare(const DrawList& list, int width, int height) {
    const int columns = (width + block_side - 1) / block_side;
    const int rows = (height + block_side - 1) / block_side;
    std::vector<std::uint64_t> hashes(columns * rows);
    for (const DrawOp& op : list) {
        SDL_Rect seen;
        if (!SDL_IntersectRect(&op.target, &op.clip, &seen)) continue;
        const std::uint64_t hash = hash_of(op, seen);
        for (int y = seen.y / block_side; y <= (seen.y + seen.h - 1) / block_side; ++y) {
            for (int x = seen.x / block_side; x <= (seen.x + seen.w - 1) / block_side; ++x) {
                hashes[y * columns + x] = next_seed(hashes[y * columns + x] ^ hash);
            }
        }
    }

    const bool comparable = width == width_ && height == height_ && !hashes_.empty();
    std::vector<SDL_Rect> damage;
    for (int y = 0; y < rows; ++y) {
        const auto changed = [&](int x) {
            return x < columns &&
                   (!comparable || hashes[y * columns + x] != hashes_[y * columns + x]);
        };
        for (int x = 0; x < columns; ++x) {
            const int left = x * block_side;
            if (!changed(x)) continue;
            while (changed(x + 1)) ++x;
            add_damage(damage, {left, y * block_side, std::min((x + 1) * block_side, width) - left,
                                std::min(block_side, height - y * block_side)});
        }
    }
    hashes_ = std::move(hashes);
    width_ = width;
    height_ = height;
    return damage;
}

}  // namespace sweeper::app
