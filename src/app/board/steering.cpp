#include "app/board/steering.hpp"

#include <cmath>
#include <utility>

#include "app/board/overview.hpp"

namespace sweeper::app {
namespace {

constexpr float zoom_step = 1.2F;
constexpr float pan_per_notch = 48;
constexpr float middle_drag_threshold = 10;

}  // namespace

std::optional<Rect> Steering::minimap() const {
    return camera_.scrolls() ? std::optional(minimap_in(view(), camera_.grid())) : std::nullopt;
}

// A board that wraps and is all in view turns a cell at a time.
float Steering::stride(float usual) const {
    return camera_.scrolls() ? usual : static_cast<float>(camera_.tile()) / canvas_.scale();
}

void Steering::pan(Vec by) {
    camera_.pan(canvas_.pixels(by.x), canvas_.pixels(by.y));
}

void Steering::zoom(float factor, Vec anchor) {
    if (!view().contains(anchor)) anchor = view().centre();
    camera_.zoom(factor, {canvas_.pixels(anchor.x), canvas_.pixels(anchor.y)});
}

bool Steering::handle(const Input& input) {
    using Kind = Input::Kind;
    if (input.key == SDLK_SPACE) space_held_ = input.kind == Kind::key_down;
    switch (input.kind) {
    case Kind::button_down: return begin_drag(input);
    case Kind::pointer_move: return follow_drag(input.at);
    case Kind::wheel: turn_wheel(input); return true;
    case Kind::key_down: return press_key(input);
    case Kind::swipe: scroll(input.way * -1); return true;
    case Kind::pinch: zoom(input.spread, input.at); return true;
    case Kind::let_go: space_held_ = false; [[fallthrough]];
    case Kind::button_up: drag_ = Drag::none; return false;
    default: return false;
    }
}

bool Steering::begin_drag(const Input& input) {
    if (dragging() || !view().contains(input.at)) return dragging();
    const std::optional<Rect> map = minimap();
    if (map && map->inset(-minimap_margin / 2).contains(input.at)) {
        drag_ = Drag::minimap;
    } else if (space_held_) {
        drag_ = Drag::board;
    } else if (camera_.pans() && input.button == Button::middle) {
        drag_ = Drag::middle_pressed;
    }
    dragged_from_ = input.at;
    return follow_drag(input.at);
}

bool Steering::follow_drag(Vec to) {
    const Vec way = dragged_from_ - to;
    if (drag_ == Drag::middle_pressed && std::hypot(way.x, way.y) > middle_drag_threshold)
        drag_ = Drag::board;
    if (drag_ == Drag::board) {
        const Vec from = std::exchange(dragged_from_, to);
        camera_.pan(canvas_.pixels(from.x) - canvas_.pixels(to.x),
                    canvas_.pixels(from.y) - canvas_.pixels(to.y));
    } else if (const std::optional<Rect> map = minimap(); map && drag_ == Drag::minimap) {
        const Rect board = canvas_.points(camera_.board());
        pan(board.corner() +
            Vec{(to.x - map->x) / map->w * board.w, (to.y - map->y) / map->h * board.h} -
            view().centre());
    }
    return dragging();
}

// Wheels and trackpads cannot be told apart by their numbers, so both do the same.
void Steering::turn_wheel(const Input& input) {
    if (input.command) return zoom(std::pow(zoom_step, input.wheel), input.at);
    // A Mac has already made Shift's turn a sideways one.
    const bool sideways = input.shift || !camera_.scrolls_down();
    const Vec notches =
        sideways ? Vec{input.way.x - input.wheel, 0} : Vec{input.way.x, -input.wheel};
    scroll(notches * stride(pan_per_notch));
}

void Steering::scroll(Vec by) {
    camera_.pan(unscrolled_x_.whole_of(by.x * canvas_.scale()),
                unscrolled_y_.whole_of(by.y * canvas_.scale()));
}

bool Steering::press_key(const Input& input) {
    if (const Point way = input.direction(); way != Point{}) {
        pan(Vec{static_cast<float>(way.x), static_cast<float>(way.y)} * stride(view().h / 3));
    } else if (input.key == SDLK_PLUS || input.key == SDLK_MINUS) {
        zoom(input.key == SDLK_PLUS ? zoom_step : 1 / zoom_step, view().centre());
    } else if (input.is_shortcut(SDLK_z)) {
        camera_.fit();
    } else {
        return false;
    }
    return true;
}

}  // namespace sweeper::app
