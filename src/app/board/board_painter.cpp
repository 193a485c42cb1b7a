#include "app/board/board_painter.hpp"

#include <cmath>

namespace sweeper::app {
namespace {
using CellEffect = Effects::CellEffect;

bool is_listed(const std::vector<int>& cells, int index) {
    return std::find(cells.begin(), cells.end(), index) != cells.end();
}

Face resting_face(const Scene& scene, Point at) {
    const int index = scene.board.grid().index(at);
    const Cell cell = scene.board.cells[index];
    if (scene.hidden) return face_of(cell == Cell::hole ? cell : Cell::covered);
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
    const Tiling tiling = camera.tiling();
    const auto side = static_cast<int>(tiling.side());
    const auto tile = static_cast<int>(tiling.tile());
    const Grid grid = scene.board.grid();
    const Image faces = canvas.faces(side);
    const SDL_Rect slots = camera.visible_slots();
    const SDL_Point origin{camera.board().x + canvas.pixels(effects.shake()), camera.board().y};
    const Rect clip = grid.wraps() ? canvas.points(camera.shown())
                                   : canvas.points(camera.view()).inset(camera.scrolls() ? 0 : -8);
    // In this finish an open cell has no tile, so nothing else tells it from a hole.
    const bool traces =
        canvas.theme().finish == Finish::outlined && scene.board.holes > 0 && !scene.hidden;

    canvas.clipped(clip, [&] {
        std::vector<std::pair<Rect, CellEffect>> on_top;
        std::vector<Rect> lit;
        std::vector<Rect> traced;
        for (int y = slots.y; y < slots.y + slots.h; ++y) {
            const Rect first = tiling.square_of({slots.x, y});
            SDL_Rect place{origin.x + static_cast<int>(first.x),
                           origin.y + static_cast<int>(first.y), side, side};
            for (int x = slots.x; x < slots.x + slots.w; ++x, place.x += tile) {
                const Point at = grid.wraps() ? camera.cell_in({x, y}).value() : Point{x, y};
                Face face = resting_face(scene, at);
                if (face == face_of(Cell::hole)) continue;
                const auto effect = effects.of_cell(grid.index(at));
                if (effect && !scene.hidden) {
                    face = animated_face(face, scene.board.at(at), *effect);
                    if (effect->kind != CellEffect::Kind::melt) {
                        on_top.emplace_back(canvas.points(place), *effect);
                    }
                }
                canvas.face(faces, face, place.x, place.y);
                if (scene.lit && grid.touch(*scene.lit, at) && at != scene.lit)
                    lit.push_back(canvas.points(place));
                if (traces && is_open_and_safe(scene.board.at(at)))
                    traced.push_back(canvas.points(place));
            }
        }
        for (const Rect cell : traced) canvas.trace_tile(cell, canvas.palette().line.faded(0.5F));
        for (const Rect cell : lit) canvas.fill_tile(cell, canvas.palette().text.faded(0.16F));
        for (const auto& [cell, effect] : on_top) paint_effect(canvas, cell, effect);
        if (scene.draw_over_board) scene.draw_over_board();
    });
}

void paint_rim(Canvas& canvas, const Camera& camera) {
    const Rect whole = canvas.points(camera.shown());
    const Rect inside = canvas.points(camera.inside_rim());
    const Colour veil = canvas.palette().background.faded(0.56F);
    canvas.fill({whole.x, whole.y, whole.w, inside.y - whole.y}, veil);
    canvas.fill({whole.x, inside.bottom(), whole.w, whole.bottom() - inside.bottom()}, veil);
    canvas.fill({whole.x, inside.y, inside.x - whole.x, inside.h}, veil);
    canvas.fill({inside.right(), inside.y, whole.right() - inside.right(), inside.h}, veil);
}

}  // namespace sweeper::app
