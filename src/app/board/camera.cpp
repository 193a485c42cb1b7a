#include "app/board/camera.hpp"

namespace sweeper::app {
namespace {

// A board smaller than the view is centred in it.
int limit_scroll(int scroll, int board, int view) {
    return board <= view ? (board - view) / 2 : std::clamp(scroll, 0, board - view);
}

}  // namespace

void Camera::frame(Grid grid, SDL_Rect view, int fitted_tile, int scrolled_tile) {
    const bool scrolls = fitted_tile == 0;
    if (!scrolls || !scrolls_ || grid != grid_) {
        tile_ = scrolls ? scrolled_tile : fitted_tile;
        scroll_ = {};
    }
    grid_ = grid;
    view_ = view;
    scrolls_ = scrolls;
    pan(0, 0);
}

SDL_Rect Camera::visible_cells() const {
    const int left = std::max(0, scroll_.x / tile_);
    const int top = std::max(0, scroll_.y / tile_);
    return {left, top, std::min(grid_.width, (scroll_.x + view_.w + tile_ - 1) / tile_) - left,
            std::min(grid_.height, (scroll_.y + view_.h + tile_ - 1) / tile_) - top};
}

void Camera::pan(int dx, int dy) {
    scroll_ = {limit_scroll(scroll_.x + dx, grid_.width * tile_, view_.w),
               limit_scroll(scroll_.y + dy, grid_.height * tile_, view_.h)};
}

void Camera::zoom(int tile, SDL_Point anchor) {
    const SDL_Point into{anchor.x - origin().x, anchor.y - origin().y};
    const int before = tile_;
    tile_ = tile;
    pan(into.x * tile / before - into.x, into.y * tile / before - into.y);
}

}  // namespace sweeper::app
