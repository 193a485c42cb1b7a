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
    return tile >= Camera::smallest_sprite ? std::floor(tile) : tile;
}

}  // namespace

void Camera::frame(const Frame& frame) {
    if (frame.grid != frame_.grid) *this = {};
    frame_ = frame;
    settle();
}

double Camera::whole_board_tile() const {
    if (frame_.fitted_tile > 0) return frame_.fitted_tile;
    return snapped(std::min(std::max(1.0, 1.0 * view().w) / grid().width,
                            std::max(1.0, 1.0 * view().h) / grid().height));
}

void Camera::settle() {
    const double wanted = zoom_.value_or(frame_.fitted_tile > 0 ? 0 : frame_.usual_tile);
    tile_ = std::max(whole_board_tile(), snapped(wanted * (1 + zoom_tolerance)));
    pan(0, 0);
}

SDL_Rect Camera::board() const {
    const auto length = [&](int cells) { return std::max(1, static_cast<int>(cells * tile_)); };
    return {view().x - scroll_.x, view().y - scroll_.y, length(grid().width),
            length(grid().height)};
}

SDL_Rect Camera::visible_cells() const {
    const auto first = [&](int scroll) { return std::max(0, static_cast<int>(scroll / tile_)); };
    const auto end = [&](int reach, int cells) {
        return std::min(cells, static_cast<int>(std::ceil(reach / tile_)));
    };
    return {first(scroll_.x), first(scroll_.y),
            end(scroll_.x + view().w, grid().width) - first(scroll_.x),
            end(scroll_.y + view().h, grid().height) - first(scroll_.y)};
}

void Camera::pan(int dx, int dy) {
    scroll_ = {
        limit_scroll(scroll_.x + dx, board().w, view().w, 0),
        limit_scroll(scroll_.y + dy, board().h, view().h, scrolls() ? frame_.overscroll : 0)};
}

void Camera::zoom(double factor, SDL_Point anchor) {
    const double column = (anchor.x - board().x) / tile_;
    const double row = (anchor.y - board().y) / tile_;
    const double wanted =
        std::min<double>(std::max(tile_, zoom_.value_or(0)) * factor, frame_.largest_tile);
    // Zoomed all the way out, it goes on fitting when the window changes.
    zoom_ = wanted > whole_board_tile() ? wanted : 0;
    settle();
    pan(static_cast<int>(std::lround(board().x + column * tile_)) - anchor.x,
        static_cast<int>(std::lround(board().y + row * tile_)) - anchor.y);
}

void Camera::fit() {
    zoom_ = 0;
    settle();
}

}  // namespace sweeper::app
