#include "app/gfx/image_cache.hpp"

namespace sweeper::app {

Image ImageCache::get(const std::string& name, const std::function<Surface()>& make) {
    auto found = entries_.find(name);
    if (found == entries_.end()) {
        const Surface surface = make();
        Texture texture(checked(SDL_CreateTextureFromSurface(&renderer_, surface.get())));
        SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
        const Image image{texture.get(), ++last_id_, surface->w, surface->h};
        found = entries_.emplace(name, Entry{std::move(texture), image}).first;
    }
    found->second.used = true;
    return found->second.image;
}

void ImageCache::repaint(ChangingImage& target, int width, int height, std::uint64_t version,
                         const Painter& paint) {
    const bool unusable = target.generation != generation_ || target.image.width != width ||
                          target.image.height != height;
    if (unusable) {
        target.texture.reset(checked(SDL_CreateTexture(
            &renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height)));
        target.generation = generation_;
    }
    if (!unusable && target.version == version) return;

    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(target.texture.get(), nullptr, &pixels, &pitch) != 0) throw_sdl_error();
    paint(static_cast<Uint32*>(pixels), pitch / 4);
    SDL_UnlockTexture(target.texture.get());
    target.image = {target.texture.get(), ++last_id_, width, height};
    target.version = version;
}

void ImageCache::end_frame() {
    constexpr std::int64_t most_unused_pixels = 1'000'000;
    std::int64_t unused = 0;
    for (const auto& [name, entry] : entries_) {
        if (!entry.used) unused += entry.image.width * entry.image.height;
    }
    if (unused > most_unused_pixels) {
        std::erase_if(entries_, [](const auto& named) { return !named.second.used; });
    }
    for (auto& [name, entry] : entries_) entry.used = false;
}

}  // namespace sweeper::app
