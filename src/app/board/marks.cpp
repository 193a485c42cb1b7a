#include "app/board/marks.hpp"

#include <cmath>

namespace sweeper::app {
namespace {

constexpr float smallest_tile_with_odds = 13;
constexpr Colour odds_ink{16, 20, 26};

// Light enough for dark figures in every theme: from green through yellow to red. Safe is blue,
// which red-green colour blindness leaves distinct.
Colour odds_colour(double chance) {
    if (chance == 0) return {110, 200, 255};
    if (chance == 1) return {255, 93, 108};
    constexpr std::array<Colour, 3> stops{{{196, 236, 190}, {255, 214, 110}, {255, 138, 112}}};
    const double along = chance < 0.35 ? chance / 0.35 : (chance - 0.35) / 0.65;
    const Colour from = stops[chance < 0.35 ? 0 : 1];
    const Colour to = stops[chance < 0.35 ? 1 : 2];
    return from.mixed(to, static_cast<float>(along));
}

Rect inner_square(Rect cell, Grid grid) {
    return grid.kind == GridKind::hex ? cell.scaled(0.76F) : cell;
}

void paint_badge(Canvas& canvas, Sprite sprite, Rect cell) {
    const float side = cell.w * 0.5F;
    canvas.sprite(sprite, {cell.right() - side, cell.bottom() - side * 1.1F, side, side});
}

void paint_doubt(Canvas& canvas, Rect cell) {
    const float side = std::round(cell.w * 0.46F);
    const Rect badge{cell.right() - side, cell.y, side, side};
    canvas.rounded(badge, side / 2, canvas.palette().text);
    canvas.text("?", badge, {std::round(side * 0.9F), true}, canvas.palette().background,
                Align::centre);
}

// `inner` is the square that lies wholly on the cell.
void paint_chance(Canvas& canvas, Rect cell, Rect inner, double chance, bool flagged) {
    // A flag on a certain mine says all there is to say.
    if (flagged && chance == 1) return;
    canvas.fill_tile(cell, odds_colour(chance));
    if (flagged) canvas.sprite(Sprite::flag, {inner.x, inner.y, inner.w * 0.45F, inner.h * 0.45F});
    if (cell.w < smallest_tile_with_odds) return;
    const bool certain = chance == 0 || chance == 1;
    const long rounded = std::lround(chance * 100);
    const long figure = certain ? rounded : std::clamp(rounded, 1L, 99L);
    const float size = std::round((cell.w + inner.w) / 2 * (figure == 100 ? 0.42F : 0.44F) +
                                  (cell.w < 24 ? 1 : 0));
    canvas.text(std::to_string(figure), cell.inset(-4, 0), {size, true}, odds_ink, Align::centre);
}

}  // namespace

void paint_supposition(Canvas& canvas, Rect place, Grid grid, bool mine) {
    canvas.sprite(mine ? Sprite::supposed_mine : Sprite::supposed_safe,
                  grid.kind == GridKind::hex ? place.scaled(0.9F) : place);
}

void paint_marks(Canvas& canvas, const Stage& stage, const Board& board, const coach::Step& step) {
    const auto each = [&](const coach::Cells& cells, const auto& paint) {
        for (const int cell : cells) {
            for (const Rect place : stage.places_of(board.grid().point(cell)))
                paint(place, board.cells[cell]);
        }
    };
    const auto stamp = [&](const coach::Cells& cells, Sprite sprite) {
        each(cells, [&](Rect place, Cell /*cell*/) { canvas.sprite(sprite, place); });
    };
    // What is only supposed is drawn as a smaller and paler tile on the cover.
    const auto conclude = [&](const coach::Cells& cells, Sprite tile, Sprite sign) {
        each(cells, [&](Rect place, Cell cell) {
            const Rect inner = step.supposed ? place.scaled(0.74F) : place;
            canvas.sprite(tile, inner, step.supposed ? 0.6F : 1);
            canvas.sprite(sign, inner);
            if (cell != Cell::flag || tile != Sprite::start) return;
            const Rect corner = place.scaled(0.62F).moved({-place.w * 0.22F, -place.h * 0.22F});
            canvas.sprite(Sprite::covered, corner);
            canvas.sprite(Sprite::flag, corner, 1, 1.3F);
        });
    };
    coach::Cells known_mines = step.known_mines;
    coach::Cells known_safe = step.known_safe;
    coach::append(known_mines, step.supposed_mines);
    coach::append(known_safe, step.supposed_safe);
    each(known_mines, [&](Rect place, Cell cell) {
        if (cell == Cell::flag)
            return paint_badge(canvas, Sprite::mine, inner_square(place, board.grid()));
        canvas.sprite(Sprite::mine, place);
    });
    each(known_safe, [&](Rect place, Cell /*cell*/) {
        canvas.sprite(Sprite::covered, place);
        canvas.sprite(Sprite::faint_tick, place);
    });
    conclude(step.safe, Sprite::start, Sprite::tick);
    conclude(step.mines, Sprite::wrong, Sprite::exploded_mine);
    each(step.gambles, [&](Rect place, Cell cell) {
        if (!can_open(cell)) return canvas.sprite(Sprite::star, place.moved({0, -place.h / 3}));
        canvas.sprite(Sprite::star, place);
    });
    stamp(step.dashed, Sprite::dashed);
    stamp(step.circled, Sprite::circled);
    stamp(step.boxed, Sprite::boxed);
    if (!step.supposed) return;
    for (const auto* cells : {&step.safe, &step.mines, &step.supposed_safe, &step.supposed_mines}) {
        each(*cells, [&](Rect place, Cell /*cell*/) {
            paint_doubt(canvas, inner_square(place, board.grid()));
        });
    }
}

void paint_odds(Canvas& canvas, const Stage& stage, const Board& board,
                const std::vector<double>& chances) {
    const Grid grid = board.grid();
    stage.for_each_shown([&](Point at, Rect place) {
        const Cell cell = board.at(at);
        if (!can_open(cell) && cell != Cell::flag) return;
        paint_chance(canvas, place, inner_square(place, grid), chances[grid.index(at)],
                     cell == Cell::flag);
    });
}

void reveal_marks(Stage& stage, Grid grid, const coach::Step& step) {
    for (const coach::Cells* cells : {&step.safe, &step.mines, &step.gambles, &step.circled}) {
        if (!cells->empty()) return stage.reveal(grid.point(cells->front()));
    }
}

}  // namespace sweeper::app
