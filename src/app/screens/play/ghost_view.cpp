#include "app/screens/play/ghost_view.hpp"

#include <cmath>

#include "app/screens/figures/measure_texts.hpp"

namespace sweeper::app {
namespace {

void paint_ghost_board(Canvas& canvas, Rect place, const session::Race::View& view) {
    const Grid grid = view.board.grid();
    const int tile =
        static_cast<int>(std::lround(place.w * canvas.scale() / static_cast<float>(grid.width)));
    const SDL_Rect box = canvas.pixels(place);
    const Image faces = canvas.faces(tile);
    for (int index = 0; index < grid.cells(); ++index)
        canvas.face(faces, face_of(view.board.cells[index]), box.x + grid.point(index).x * tile,
                    box.y + grid.point(index).y * tile);
    if (!view.pointer) return;

    const float unit =
        place.w / static_cast<float>(grid.width) / static_cast<float>(view.cell_size);
    const Vec at =
        place.corner() +
        Vec{static_cast<float>(view.pointer->x), static_cast<float>(view.pointer->y)} * unit;
    canvas.rounded(Rect::around(at, 12, 12), 6, canvas.palette().background);
    canvas.rounded(Rect::around(at, 8, 8), 4, canvas.palette().focus);
}

void paint_share(Canvas& canvas, Rect line, const std::string& name, float share, Colour colour) {
    const float name_width = std::min(110.0F, line.w * 0.45F);
    canvas.text(canvas.fonts().shorten(name, style::small, name_width - 6), line, style::small,
                canvas.palette().muted);
    Rect bar{line.x + name_width, line.centre().y - 3, line.w - name_width, 6};
    canvas.rounded(bar, 3, canvas.palette().line);
    bar.w = std::max(bar.h, bar.w * share);
    canvas.rounded(bar, 3, colour);
}

}  // namespace

std::string lead_text(const language::Strings& strings, std::optional<Millis> lead) {
    return lead ? strings("unit.seconds", {{"value", gain_text(*lead)}}) : strings("race.past");
}

void paint_ghost(Canvas& canvas, const StageLayout& layout, const language::Strings& strings,
                 const session::Race::View& view, const std::string& name) {
    paint_ghost_board(canvas, layout.twin, view);

    const Palette& palette = canvas.palette();
    canvas.plate(layout.twin_caption, 12, palette.panel);
    const Rect inside = Rect::around(layout.twin_caption.centre(), layout.twin_caption.w - 24, 76);
    const bool behind = view.lead.value_or(0) < 0;
    const Rect figure{inside.x, inside.y, inside.w, 34};
    const std::string lead = lead_text(strings, view.lead);
    const TextStyle size = view.lead ? TextStyle{26, true} : style::strong;
    canvas.text(lead, figure, size, behind ? palette.danger_text : palette.accent);
    const std::string word =
        view.lead.value_or(0) == 0 ? "" : strings(behind ? "race.behind" : "race.ahead");
    if (canvas.fonts().width(lead, size) + canvas.fonts().width(word, style::small) + 8 <= figure.w)
        canvas.text(word, figure, style::small, palette.muted, Align::right);
    paint_share(canvas, {inside.x, inside.y + 36, inside.w, 20}, strings("players.you"),
                view.own_share, palette.accent);
    paint_share(canvas, {inside.x, inside.y + 56, inside.w, 20}, name, view.ghost_share,
                palette.focus);
}

}  // namespace sweeper::app
