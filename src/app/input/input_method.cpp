#include "app/input/input_method.hpp"

namespace sweeper::app {

void InputMethod::follow(const std::optional<ui::TextTarget>& target, float units) {
    // Between two fields it stops too, so that a composition is not carried over.
    if (field_ && (!target || target->id != *field_)) {
        SDL_StopTextInput();
        field_.reset();
    }
    if (!target) return;
    if (!field_) {
        SDL_StartTextInput();
        field_ = target->id;
        place_ = {};
    }
    // The candidates appear beside this. A Mac ignores it until text input has started.
    const auto coordinate = [&](float points) { return static_cast<int>(points * units); };
    const Rect box = target->box;
    const SDL_Rect place{coordinate(box.x), coordinate(box.y), coordinate(box.w),
                         coordinate(box.h)};
    if (SDL_RectEquals(&place, &place_)) return;
    place_ = place;
    SDL_SetTextInputRect(&place_);
}

}  // namespace sweeper::app
