#pragma once

#include <functional>
#include <optional>

#include "app/gfx/draw_list.hpp"

namespace sweeper::app {

struct WindowWishes {
    std::optional<SDL_Point> size;  // in window coordinates
    std::optional<bool> gpu;        // without an answer, whichever is likely to be faster
};

// The window and its renderer. It appears with its first frame.
class Window {
public:
    // Throws Error when there is no display.
    Window(const std::string& title, const WindowWishes& wishes);

    SDL_Renderer& renderer() const { return *renderer_; }

    SDL_Point size() const;  // in window coordinates, which the mouse uses too
    SDL_Point size_in_pixels() const;
    bool fills_the_screen() const;
    void set_title(const std::string& title) { SDL_SetWindowTitle(window_.get(), title.c_str()); }
    void switch_full_screen();
    void hide_to_quit();
    int frames_a_second() const;

    // Pixels per point: the display's density times the interface scale, which by default follows
    // the size of the window.
    float scale(std::optional<int> scale_percent) const;

    void present(const DrawList& list);

    // For when the system has lost what was on screen.
    void repaint_all() { damage_.forget(); }

private:
    struct Video {
        Video();
        ~Video() { SDL_Quit(); }
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    bool open(const std::string& title, SDL_Rect place, bool software);
    void set_icon();

    Video video_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    DamageTracker damage_;
    bool software_ = true;
    bool shown_ = false;
};

// Calls back as soon as the window has a new size, before the event is read from the queue.
class ResizeWatch {
public:
    explicit ResizeWatch(std::function<void()> resized);
    ~ResizeWatch() { SDL_DelEventWatch(see, this); }
    ResizeWatch(const ResizeWatch&) = delete;
    ResizeWatch& operator=(const ResizeWatch&) = delete;

private:
    static int see(void* watch, SDL_Event* event);

    std::function<void()> resized_;
};

}  // namespace sweeper::app
