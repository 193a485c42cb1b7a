#include "app/board/camera.hpp"

#include <cmath>

namespace sweeper::app {
namespace {

// Zooming in and out again gives the same size, although the factors were rounded.
constexpr double zoom_tolerance = 1e-5;

// A board smaller than the view is centred in it.
int limit_scroll(int scroll, int board, int view, int beyond) {
    return board + beyond <= view ? (board + beyond - view) / 2
                                  : std::clamp(scroll, 0, board + beyond - view);
}

double snapped(double tile) {
    return tile >= Tiling::smallest_sprite ? std::floor(tile) : tile;
}

}  // namespace

void Camera::frame(const Frame& frame) {
    if (frame.grid != frame_.grid) *this = {};
    frame_ = frame;
    settle();
}

double Camera::whole_board_tile() const {
    if (frame_.fitted_tile > 0) return frame_.fitted_tile;
    return Tiling::tile_to_fit(grid(), std::max(1, view().w), std::max(1, view().h));
}

void Camera::settle() {
    const double wanted = zoom_.value_or(frame_.fitted_tile > 0 ? 0 : frame_.usual_tile);
    tile_ = std::max(whole_board_tile(), snapped(wanted * (1 + zoom_tolerance)));
    pan(0, 0);
}

Camera::Reach Camera::reach(int axis) const {
    const int cells = axis == 0 ? grid().width : grid().height;
    const int start = axis == 0 ? view().x : view().y;
    const int room = axis == 0 ? view().w : view().h;
    const int length = std::max(1, static_cast<int>(cells * tile_));
    const auto rim = static_cast<int>(tile_);
    if (length + 2 * rim > room)
        return {start - wrapped(static_cast<int>(std::lround(turn_[axis] * tile_)), length), start,
                room, 0};
    const int from = start + (room - length) / 2;
    const int turned = wrapped(static_cast<int>(std::lround(turn_[axis])), cells);
    return {from - static_cast<int>(turned * tile_), from, length, rim};
}

SDL_Rect Camera::board() const {
    const SDL_Point size = tiling().size();
    if (grid().wraps()) return {reach(0).origin, reach(1).origin, size.x, size.y};
    return {view().x - scroll_.x, view().y - scroll_.y, size.x, size.y};
}

bool Camera::scrolls() const {
    const SDL_Point size = tiling().size_with_rim();
    return size.x > view().w || size.y > view().h;
}

bool Camera::scrolls_down() const {
    return grid().wraps() || (scrolls() && board().h + frame_.overscroll > view().h);
}

SDL_Rect Camera::shown() const {
    if (grid().wraps()) {
        const Reach x = reach(0);
        const Reach y = reach(1);
        return {x.from - x.rim, y.from - y.rim, x.length + 2 * x.rim, y.length + 2 * y.rim};
    }
    const SDL_Rect whole = board();
    SDL_Rect part{};
    SDL_IntersectRect(&whole, &frame_.view, &part);
    return part;
}

SDL_Rect Camera::inside_rim() const {
    if (!grid().wraps()) return shown();
    return {reach(0).from, reach(1).from, reach(0).length, reach(1).length};
}

SDL_Rect Camera::visible_slots() const {
    const SDL_Rect part = shown();
    const SDL_Rect slots =
        tiling().slots_in({part.x - board().x, part.y - board().y, part.w, part.h});
    if (grid().wraps()) return slots;
    const SDL_Rect all{0, 0, grid().width, grid().height};
    SDL_Rect cells{};
    return SDL_IntersectRect(&slots, &all, &cells) ? cells : SDL_Rect{};
}

Point Camera::slot_of(Point cell) const {
    if (!grid().wraps()) return cell;
    const auto nearest = [&](int axis, int place, int cells) {
        const Reach along = reach(axis);
        const double middle = (along.from + along.length / 2.0 - along.origin) / tile_;
        return place + cells * static_cast<int>(std::lround((middle - place - 0.5) / cells));
    };
    return {nearest(0, cell.x, grid().width), nearest(1, cell.y, grid().height)};
}

void Camera::pan(int dx, int dy) {
    if (grid().wraps()) {
        turn_ = {std::fmod(turn_[0] + dx / tile_, grid().width),
                 std::fmod(turn_[1] + dy / tile_, grid().height)};
        return;
    }
    scroll_ = {
        limit_scroll(scroll_.x + dx, board().w, view().w, 0),
        limit_scroll(scroll_.y + dy, board().h, view().h, scrolls() ? frame_.overscroll : 0)};
}

void Camera::zoom(double factor, SDL_Point anchor) {
    const double column = (anchor.x - board().x) / tile_;
    const double row = (anchor.y - board().y) / tiling().row_pitch();
    const double wanted =
        std::min<double>(std::max(tile_, zoom_.value_or(0)) * factor, frame_.largest_tile);
    // Zoomed all the way out, it goes on fitting when the window changes.
    zoom_ = wanted > whole_board_tile() ? wanted : 0;
    settle();
    pan(static_cast<int>(std::lround(board().x + column * tile_)) - anchor.x,
        static_cast<int>(std::lround(board().y + row * tiling().row_pitch())) - anchor.y);
}

void Camera::fit() {
    zoom_ = 0;
    turn_ = {};
    settle();
}

}  // namespace sweeper::app
