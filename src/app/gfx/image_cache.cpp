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
