#include "app/board/board_painter.hpp"

#include <cmath>

namespace sweeper::app {
namespace {
using CellEffect = Effects::CellEffect;

bool is_listed(const std::vector<int>& cells, int index) {
    return std::find(cells.begin(), cells.end(), index) != cells.end();
}

Face resting_face(const Scene& scene, Point at) {
    if (scene.hidden) return face_of(Cell::covered);
    const int index = scene.board.grid().index(at);
    const Cell cell = scene.board.cells[index];
    if (cell == Cell::exploded && is_listed(scene.fatal, index)) return Face::fatal;
    if (can_open(cell) && is_listed(scene.sunk, index)) return Face::sunk;
    if (can_open(cell) && scene.safe == at) return Face::start;
    return cell == Cell::covered && scene.hovered == at ? Face::hovered : face_of(cell);
}

Face animated_face(Face resting, Cell cell, CellEffect effect) {
    switch (effect.kind) {
    case CellEffect::Kind::melt:
        return melting_face(number_of(cell),
                            static_cast<int>(std::max(0.0F, effect.along) * melt_stages));
    case CellEffect::Kind::flag_pop: return face_of(Cell::covered);
    case CellEffect::Kind::set_off: return effect.along < 0 ? face_of(Cell::covered) : resting;
    case CellEffect::Kind::blast: break;
    }
    return resting;
}

// A burst stays inside its cell, so that the numbers around a survived hit can be read at once.
void paint_effect(Canvas& canvas, Rect cell, CellEffect effect) {
    const float along = effect.along;
    if (along < 0) return;
    if (effect.kind == CellEffect::Kind::flag_pop) {
        canvas.sprite(Sprite::flag, cell, 1,
                      1 + std::sin(along * 5.2F - 1.2F) * 0.5F * (1 - along));
    } else {
        canvas.sprite(Sprite::burst, cell, 2 * (1 - along), 0.5F + 0.65F * std::sqrt(along));
    }
}

}  // namespace

void paint_board(Canvas& canvas, const Camera& camera, const Effects& effects, const Scene& scene) {
    const auto tile = static_cast<int>(camera.tile());
    const Image faces = canvas.faces(tile);
    const SDL_Rect cells = camera.visible_cells();
    const SDL_Point origin{camera.board().x + canvas.pixels(effects.shake()), camera.board().y};

    canvas.clipped(canvas.points(camera.view()).inset(camera.scrolls() ? 0 : -8), [&] {
        std::vector<std::pair<Rect, CellEffect>> on_top;
        for (int y = cells.y; y < cells.y + cells.h; ++y) {
            for (int x = cells.x; x < cells.x + cells.w; ++x) {
                const SDL_Rect place{origin.x + x * tile, origin.y + y * tile, tile, tile};
                Face face = resting_face(scene, {x, y});
                const auto effect = effects.of_cell(scene.board.grid().index({x, y}));
                if (effect && !scene.hidden) {
                    face = animated_face(face, scene.board.at({x, y}), *effect);
                    if (effect->kind != CellEffect::Kind::melt) {
                        on_top.emplace_back(canvas.points(place), *effect);
                    }
                }
                canvas.face(faces, face, place.x, place.y);
            }
        }
        for (const auto& [cell, effect] : on_top) paint_effect(canvas, cell, effect);
        if (scene.draw_over_board) scene.draw_over_board();
    });
}

}  // namespace sweeper::app
