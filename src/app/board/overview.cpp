#include "app/board/overview.hpp"

#include <bit>

#include "engine/random.hpp"

namespace sweeper::app {
namespace {

std::array<Uint32, cell_kinds> dot_colours(const Palette& palette, bool hidden) {
    std::array<Uint32, cell_kinds> dots{};
    for (int kind = 0; kind < cell_kinds; ++kind) {
        const Cell cell = hidden && kind != static_cast<int>(Cell::hole) ? Cell::covered
                                                                         : static_cast<Cell>(kind);
        const Colour colour = cell == Cell::hole                           ? palette.background
                              : cell == Cell::zero || cell == Cell::silent ? palette.open
                              : is_number(cell)
                                  ? palette.open.mixed(palette.digits[kind - 1], 0.45F)
                              : can_open(cell)         ? palette.covered
                              : cell == Cell::mine     ? palette.text
                              : cell == Cell::exploded ? palette.danger
                                                       : palette.warning;
        dots[kind] = colour.r << 16 | colour.g << 8 | colour.b;
    }
    return dots;
}

// Paints the `part` of a board that is laid over `whole`, again only when it may have changed.
void paint_dots(Canvas& canvas, ChangingImage& image, SDL_Rect whole, SDL_Rect part,
                const Scene& scene) {
    const Board& board = scene.board;
    const Grid grid = board.grid();
    Seed version = std::bit_cast<std::uintptr_t>(board.cells.data());
    for (const int value : {whole.x, whole.y, whole.w, whole.h, part.x, part.y, board.holes,
                            board.opened, board.flags, board.exploded,
                            static_cast<int>(board.state), static_cast<int>(scene.hidden)}) {
        version = next_seed(version + value);
    }
    const auto paint = [&](Uint32* pixels, int pitch) {
        const auto cell_along = [](int pixel, int length, int cells) {
            return static_cast<int>((2 * std::int64_t{wrapped(pixel, length)} + 1) * cells /
                                    (2 * std::int64_t{length}));
        };
        const std::array<Uint32, cell_kinds> dots = dot_colours(canvas.palette(), scene.hidden);
        std::vector<int> columns(part.w);
        for (int x = 0; x < part.w; ++x)
            columns[x] = cell_along(part.x - whole.x + x, whole.w, grid.width);
        for (int y = 0; y < part.h; ++y, pixels += pitch) {
            const Cell* row =
                &board.cells[cell_along(part.y - whole.y + y, whole.h, grid.height) * grid.width];
            for (int x = 0; x < part.w; ++x) pixels[x] = dots[static_cast<int>(row[columns[x]])];
        }
    };
    canvas.changing_image(image, part, version, paint);
}

void paint_cut_edges(Canvas& canvas, Rect view, Rect board) {
    constexpr int bands = 6;
    constexpr float band = 3;
    for (int i = 0; i < bands; ++i) {
        const Colour fade =
            canvas.palette().background.faded(0.85F - 0.14F * static_cast<float>(i));
        const Rect ring = view.inset(band * static_cast<float>(i));
        if (board.x < view.x) canvas.fill({ring.x, view.y, band, view.h}, fade);
        if (board.y < view.y) canvas.fill({view.x, ring.y, view.w, band}, fade);
        if (board.right() > view.right() + 0.1F)
            canvas.fill({ring.right() - band, view.y, band, view.h}, fade);
        if (board.bottom() > view.bottom() + 0.1F)
            canvas.fill({view.x, ring.bottom() - band, view.w, band}, fade);
    }
}

}  // namespace

void paint_from_afar(Canvas& canvas, ChangingImage& dots, const Camera& camera,
                     const Scene& scene) {
    paint_dots(canvas, dots, camera.board(), camera.shown(), scene);
}

Rect minimap_in(Rect view, Grid grid) {
    const float longest = std::min(128.0F, std::min(view.w, view.h) / 4);
    const auto side = [&](int cells) {
        return std::max(12.0F, longest * static_cast<float>(cells) /
                                   static_cast<float>(std::max(grid.width, grid.height)));
    };
    return {view.right() - minimap_margin - side(grid.width),
            view.bottom() - minimap_margin - side(grid.height), side(grid.width),
            side(grid.height)};
}

void paint_bearings(Canvas& canvas, ChangingImage& minimap, const Camera& camera,
                    const Scene& scene) {
    const Rect view = canvas.points(camera.view());
    const Rect board = canvas.points(camera.board());
    // A board that wraps goes on past every edge that has no rim.
    const Rect inside = canvas.points(camera.inside_rim());
    paint_cut_edges(canvas, view,
                    camera.grid().wraps()
                        ? inside.inset(inside.w < view.w ? 0 : -1, inside.h < view.h ? 0 : -1)
                        : board);

    const Rect map = minimap_in(view, camera.grid());
    canvas.rounded(map.inset(-5), 7, canvas.palette().background);
    canvas.outline(map.inset(-5), 7, 1, canvas.palette().muted);
    paint_dots(canvas, minimap, canvas.pixels(map), canvas.pixels(map), scene);

    const Vec size{std::clamp(view.w / board.w * map.w, 6.0F, map.w),
                   std::clamp(view.h / board.h * map.h, 6.0F, map.h)};
    if (camera.grid().wraps()) {
        const Vec corner{(inside.x - board.x) / board.w * map.w,
                         (inside.y - board.y) / board.h * map.h};
        return canvas.clipped(map.inset(-1), [&] {
            for (const Vec copy : {Vec{}, Vec{map.w, 0}, Vec{0, map.h}, Vec{map.w, map.h}}) {
                canvas.outline(Rect{map.x, map.y, size.x, size.y}.moved(corner - copy).inset(-1), 2,
                               2, canvas.palette().focus);
            }
        });
    }
    const Vec corner{std::clamp((view.x - board.x) / board.w * map.w, 0.0F, map.w - size.x),
                     std::clamp((view.y - board.y) / board.h * map.h, 0.0F, map.h - size.y)};
    canvas.outline(Rect{map.x, map.y, size.x, size.y}.moved(corner).inset(-1), 2, 2,
                   canvas.palette().focus);
}

}  // namespace sweeper::app
