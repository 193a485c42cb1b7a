#include "app/board/stage.hpp"

#include <cmath>
#include <utility>

#include "app/board/board_painter.hpp"
#include "app/board/hud.hpp"
#include "app/ui/containers.hpp"

namespace sweeper::app {
namespace {

// Cell sizes in points, for boards that do not fit.
constexpr float scrolled_tile = 26;
constexpr float farthest_zoom = 8;
constexpr float nearest_zoom = 64;

}  // namespace

Stage::Stage(Canvas& canvas, Grid grid, std::function<Panel()> panel,
             const ui::Form::Build& controls)
    : canvas_(canvas),
      grid_(grid),
      panel_(
          canvas.fonts(),
          [this, panel = std::move(panel)] { return build_panel(panel(), layout_.panel_beside); },
          [this](const ui::Widget& /*root*/) { return layout_.panel; }) {
    if (controls) {
        controls_.emplace(
            canvas.fonts(),
            [controls] {
                return ui::card({6, 6}, controls());
            },
            [this](const ui::Widget& /*root*/) { return layout_.controls; });
    }
}

void Stage::reset(Grid grid) {
    grid_ = grid;
    effects_ = {};
    lay_out();
}

void Stage::lay_out() {
    layout_ = lay_out_stage(canvas_.bounds(), canvas_.scale(), grid_, controls_.has_value());
    const Rect board = layout_.board;
    const SDL_Rect view{canvas_.pixels(board.x), canvas_.pixels(board.y), canvas_.pixels(board.w),
                        canvas_.pixels(board.h)};
    camera_.frame(grid_, view, layout_.fitted_tile, canvas_.pixels(scrolled_tile));
}

bool Stage::handle_controls(const Input& input) {
    lay_out();
    return panel_.handle(input) || (controls_ && controls_->handle(input));
}

bool Stage::steer_camera(const Input& input) {
    using Kind = Input::Kind;
    if (input.key == SDLK_SPACE) space_held_ = input.kind == Kind::key_down;
    if (input.kind == Kind::focus_lost) space_held_ = false;
    if (input.kind == Kind::focus_lost || input.kind == Kind::button_up) dragged_from_.reset();
    if (!camera_.scrolls()) return false;

    if (input.kind == Kind::button_down && space_held_) dragged_from_ = input.at;
    if (dragged_from_ && input.kind != Kind::key_down) {
        const Vec from = *std::exchange(dragged_from_, input.at);
        camera_.pan(canvas_.pixels(from.x) - canvas_.pixels(input.at.x),
                    canvas_.pixels(from.y) - canvas_.pixels(input.at.y));
        return true;
    }
    if (input.kind == Kind::wheel && input.wheel != 0) {
        const int step = std::max(1, camera_.tile() / 7) * (input.wheel > 0 ? 1 : -1);
        camera_.zoom(std::clamp(camera_.tile() + step, canvas_.pixels(farthest_zoom),
                                canvas_.pixels(nearest_zoom)),
                     {canvas_.pixels(input.at.x), canvas_.pixels(input.at.y)});
        return true;
    }
    const int dx = input.is_key(SDLK_RIGHT) ? 1 : input.is_key(SDLK_LEFT) ? -1 : 0;
    const int dy = input.is_key(SDLK_DOWN) ? 1 : input.is_key(SDLK_UP) ? -1 : 0;
    const int stride = input.shift ? camera_.view().h : 4 * camera_.tile();
    camera_.pan(dx * stride, dy * stride);
    return dx != 0 || dy != 0;
}

void Stage::draw(const Scene& scene) {
    lay_out();
    paint_hud(canvas_, layout_.hud, effects_, scene);
    paint_board(canvas_, camera_, effects_, scene);
    if (!scene.hidden) effects_.draw_confetti(canvas_, layout_.board);
    panel_.draw(canvas_);
    if (controls_) controls_->draw(canvas_);

    const Rect footer = layout_.footer.inset(2, 0);
    const Colour muted = canvas_.palette().muted;
    canvas_.text(scene.footer_left, footer, style::small, muted);
    const float needed = canvas_.fonts().width(scene.footer_left, style::small) + 24 +
                         canvas_.fonts().width(scene.footer_right, style::small);
    if (needed <= footer.w)
        canvas_.text(scene.footer_right, footer, style::small, muted, Align::right);
}

Rect Stage::cell_rect(Point cell) const {
    const int tile = camera_.tile();
    return canvas_.points(
        {camera_.origin().x + cell.x * tile, camera_.origin().y + cell.y * tile, tile, tile});
}

play::Pointer Stage::pointer_at(Vec at, int cell_size) const {
    const SDL_Point pixel{static_cast<int>(std::floor(at.x * canvas_.scale())),
                          static_cast<int>(std::floor(at.y * canvas_.scale()))};
    const SDL_Rect view = camera_.view();
    const SDL_Point into{pixel.x - camera_.origin().x, pixel.y - camera_.origin().y};
    if (!SDL_PointInRect(&pixel, &view) || into.x < 0 || into.y < 0) {
        return {grid_.width * cell_size, grid_.height * cell_size};
    }
    return {into.x * cell_size / camera_.tile(), into.y * cell_size / camera_.tile()};
}

std::optional<Point> Stage::cell_at(Vec at) const {
    return play::cell_under(pointer_at(at, 1), grid_, 1);
}

void Stage::reveal(Point cell) {
    lay_out();
    const Vec centre = cell_rect(cell).centre();
    if (layout_.board.inset(cell_rect(cell).w).contains(centre)) return;
    const Vec way = centre - layout_.board.centre();
    camera_.pan(canvas_.pixels(way.x), canvas_.pixels(way.y));
}

}  // namespace sweeper::app
