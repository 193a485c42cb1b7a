#pragma once

#include "app/devices/gamepad.hpp"
#include "app/devices/touch.hpp"
#include "app/shell/services.hpp"

namespace sweeper::app {

// Turns every device into the mouse and the fixed keys, so that screens deal with those alone.
class InputRouter {
public:
    InputRouter(Services& services, std::function<void(const Input&)> deliver)
        : services_(services), deliver_(std::move(deliver)) {}

    void look_for_gamepad() { gamepad_.look_for_one(); }

    void route(const SDL_Event& event);

    // A held finger or direction acts after a while, with no event.
    std::optional<Millis> next_timeout() const;
    void pass_time(Millis time);

private:
    void route_mouse(Input input);
    void route_key(const Input& input);
    bool open_on_release(const Input& input, const Playfield& field);
    bool move_cursor(const Input& input, const Playfield& field);
    void route_touch(const TouchReader::Gestures& gestures, Millis time);
    void click(Vec at, Button button, Millis time);

    Services& services_;
    std::function<void(const Input&)> deliver_;
    InputReader reader_;
    Gamepad gamepad_;
    TouchReader touch_;
    bool space_may_open_ = false;
    std::array<Button, 3> pressed_as_{Button::left, Button::right, Button::middle};
    std::optional<Point> pressed_cell_;  // of a plain left press that a slide would cancel
};

}  // namespace sweeper::app
