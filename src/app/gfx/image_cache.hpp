#pragma once

#include <cstdint>
#include <functional>
#include <unordered_map>

#include "app/gfx/sdl.hpp"

namespace sweeper::app {

struct Image {
    SDL_Texture* texture = nullptr;
    std::uint64_t id = 0;  // never reused, unlike the texture's address
    int width = 0;
    int height = 0;
};

// An opaque image whose texture belongs to whoever draws it. It has to outlive the frame.
struct ChangingImage {
    Texture texture;
    Image image;
    std::uint64_t version = 0;
    int generation = 0;  // of the cache that made the texture
};

// Textures by name, made on first use. An image stays valid until the frame ends.
class ImageCache {
public:
    explicit ImageCache(SDL_Renderer& renderer) : renderer_(renderer) {}

    Image get(const std::string& name, const std::function<Surface()>& make);

    // Paints the image again, in place, if its version differs.
    using Painter = std::function<void(Uint32* pixels, int pitch)>;
    void repaint(ChangingImage& target, int width, int height, std::uint64_t version,
                 const Painter& paint);

    // Frees what the frame did not use, once there is enough of it.
    void end_frame();
    // Changing images are made anew too, when they are next drawn.
    void clear() {
        entries_.clear();
        ++generation_;
    }

private:
    struct Entry {
        Texture texture;
        Image image;
        bool used = false;
    };

    SDL_Renderer& renderer_;
    std::unordered_map<std::string, Entry> entries_;
    std::uint64_t last_id_ = 0;
    int generation_ = 0;
};

}  // namespace sweeper::app
