#pragma once

#include "app/board/camera.hpp"
#include "app/gfx/canvas.hpp"
#include "app/ui/input.hpp"
#include "app/ui/remainder.hpp"

namespace sweeper::app {

// Turns input into panning and zooming. A plain left drag never pans.
class Steering {
public:
    Steering(Camera& camera, const Canvas& canvas) : camera_(camera), canvas_(canvas) {}

    // Returns whether the input was used, and so must not reach the board.
    bool handle(const Input& input);

    // A drag is moving the board. It may have begun as a middle click, which is now void.
    bool dragging() const { return drag_ == Drag::board || drag_ == Drag::minimap; }

    // Where it is while there is one.
    std::optional<Rect> minimap() const;

    void pan(Vec by);
    void zoom(float factor, Vec anchor);

private:
    enum class Drag : std::uint8_t { none, middle_pressed, board, minimap };

    bool begin_drag(const Input& input);
    bool follow_drag(Vec to);
    void turn_wheel(const Input& input);
    void scroll(Vec by);
    bool press_key(const Input& input);
    float stride(float usual) const;
    Rect view() const { return canvas_.points(camera_.view()); }

    Camera& camera_;
    const Canvas& canvas_;
    bool space_held_ = false;
    Drag drag_ = Drag::none;
    Vec dragged_from_;
    Remainder unscrolled_x_;
    Remainder unscrolled_y_;
};

}  // namespace sweeper::app
