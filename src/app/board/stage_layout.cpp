#include "app/board/stage_layout.hpp"

#include <algorithm>
#include <cmath>

#include "app/board/tiling.hpp"

namespace sweeper::app {
namespace {

constexpr float smallest_tile = 11;
constexpr float comfortable_tile = 26;
constexpr float largest_tile = 60;
constexpr float narrowest_strip = 616;
constexpr float controls_height = 52;
constexpr float narrowest_controls = 460;
constexpr float strip_height = 108;
constexpr float strip_stretch = 72;  // at most, out of room that the board does not need
constexpr Vec smallest_caption{150, 92};

struct Spacing {
    float margin;
    float gap;
    float hud;
    float footer;
    float panel;
    float shortest_panel = 560;
    float narrowest_hud = 340;
    float controls = 0;  // with the gap above them
};

Spacing spacing_for(Rect area, const Arrangement& arrangement) {
    Spacing spacing{22, 16, 56, 34, 276};
    if (arrangement.column_height) {
        spacing = {12, 12, 48, 26, 208, *arrangement.column_height, 300};
    } else if (arrangement.fixed_tile) {
        spacing = {12, 10, 44, 26, 256, 480};
    } else if (area.w < 860 || area.h < 580) {
        spacing = {12, 10, 44, 0, 236};
    }
    if (arrangement.has_controls) {
        spacing.controls = spacing.gap + controls_height;
        spacing.narrowest_hud = narrowest_controls;
        spacing.shortest_panel = 640;
    }
    return spacing;
}

Vec room_for_board(Rect inside, const Spacing& spacing, bool beside) {
    const Vec room{inside.w,
                   inside.h - spacing.hud - spacing.gap - spacing.controls - spacing.footer};
    return room -
           (beside ? Vec{spacing.panel + spacing.gap, 0} : Vec{0, strip_height + spacing.gap});
}

// A board, and its twin if it has one: below a wide board, and to the right of any other.
struct Field {
    Grid grid;
    bool has_twin;
    float gap;
    float scale;

    bool twin_is_below() const { return 2 * grid.width > 3 * grid.height; }

    // Only squares keep their proportions whatever the tile is rounded to.
    Vec board_size(float tile) const {
        if (grid.kind == GridKind::square)
            return Vec{static_cast<float>(grid.width), static_cast<float>(grid.height)} * tile;
        const SDL_Point size = Tiling(grid, std::floor(tile * scale + 0.01F)).size_with_rim();
        return Vec{static_cast<float>(size.x), static_cast<float>(size.y)} * (1 / scale);
    }

    Vec size(float tile) const {
        const Vec board = board_size(tile);
        if (!has_twin) return board;
        if (twin_is_below())
            return {std::max(board.x, board.x / 2 + gap + smallest_caption.x),
                    board.y + gap + std::max(board.y / 2, smallest_caption.y)};
        return {board.x + gap + std::max(board.x / 2, smallest_caption.x),
                std::max(board.y, board.y / 2 + gap + smallest_caption.y)};
    }

    bool fits(float tile, Vec room) const {
        return size(tile).x <= room.x + 0.5F && size(tile).y <= room.y + 0.5F;
    }

    float tile_in(Vec room) const {
        float tile =
            std::min(largest_tile,
                     grid.kind == GridKind::square
                         ? std::min(room.x / board_size(1).x, room.y / board_size(1).y)
                         : static_cast<float>(
                               Tiling::tile_to_fit(grid, room.x * scale, room.y * scale) + 0.01) /
                               scale);
        while (has_twin && tile >= smallest_tile && !fits(tile, room)) tile = std::ceil(tile) - 1;
        return tile;
    }

    void place(Rect whole, int tile, StageLayout& layout) const {
        layout.board = whole;
        if (!has_twin) return;
        const Vec board = board_size(static_cast<float>(tile) / scale);
        const int half_tile = tile / 2;
        const Vec twin = board_size(static_cast<float>(half_tile) / scale);
        layout.board = {whole.x, whole.y, board.x, board.y};
        const Vec corner =
            whole.corner() + (twin_is_below() ? Vec{0, board.y + gap} : Vec{board.x + gap, 0});
        layout.twin = {corner.x, corner.y, twin.x, twin.y};
        const Vec caption =
            corner + (twin_is_below() ? Vec{twin.x + gap, 0} : Vec{0, twin.y + gap});
        layout.twin_caption = {caption.x, caption.y, whole.right() - caption.x,
                               whole.bottom() - caption.y};
    }
};

bool panel_goes_beside(Rect area, const Spacing& spacing, const Field& field,
                       const Arrangement& arrangement) {
    if (arrangement.column_height || arrangement.fixed_tile) return true;
    const Rect inside = area.inset(spacing.margin);
    const Vec room_beside = room_for_board(inside, spacing, true);
    if (arrangement.has_controls && room_beside.x < narrowest_controls) return false;
    if (arrangement.stays_put) return true;
    const float tile_beside = field.tile_in(room_beside);
    const float tile_below = field.tile_in(room_for_board(inside, spacing, false));
    if (std::max(tile_beside, tile_below) < smallest_tile) return area.w >= 860;
    return tile_beside >= std::min(comfortable_tile, tile_below);
}

// In pixels; 0 if the field does not fit.
int fitted_tile(const Field& field, Vec room, float scale, std::optional<int> fixed) {
    if (fixed) return field.fits(static_cast<float>(*fixed) / scale, room) ? *fixed : 0;
    const float tile = field.tile_in(room);
    return tile >= smallest_tile ? std::max(1, static_cast<int>(tile * scale)) : 0;
}

}  // namespace

StageLayout lay_out_stage(Rect area, float scale, Grid grid, const Arrangement& arrangement) {
    const Spacing spacing = spacing_for(area, arrangement);
    const Rect inside = area.inset(spacing.margin);
    Field field{grid, arrangement.has_twin, spacing.gap, scale};

    StageLayout layout;
    layout.panel_beside = panel_goes_beside(area, spacing, field, arrangement);
    const Vec room = room_for_board(inside, spacing, layout.panel_beside);
    field.has_twin = field.has_twin && fitted_tile(field, room, scale, arrangement.fixed_tile) > 0;
    layout.fitted_tile = fitted_tile(field, room, scale, arrangement.fixed_tile);
    Vec board = room;
    if (const int tile = arrangement.fixed_tile.value_or(layout.fitted_tile); tile > 0) {
        const Vec whole = field.size(static_cast<float>(tile) / scale);
        board = layout.fitted_tile > 0 ? whole
                                       : Vec{std::min(whole.x, room.x), std::min(whole.y, room.y)};
    }

    // The parts gather around the board in the middle of the area.
    const float least = layout.panel_beside ? spacing.narrowest_hud : narrowest_strip;
    const float width = arrangement.stays_put ? room.x : std::max(board.x, std::min(least, room.x));
    const float above = spacing.hud + spacing.gap;
    const float height =
        arrangement.stays_put ? room.y
        : layout.panel_beside
            ? std::max(board.y, std::min(spacing.shortest_panel - above - spacing.controls, room.y))
            : board.y;
    const float start = std::round(inside.x + (room.x - width) / 2);
    const bool panel_first = arrangement.column_height.has_value();
    const float left = start + (panel_first ? spacing.panel + spacing.gap : 0);
    const float stretch =
        layout.panel_beside ? 0 : std::clamp(std::floor(room.y - height), 0.0F, strip_stretch);
    const float top = std::round(inside.y + (room.y - height - stretch) / 2);

    layout.hud = {left, top, width, spacing.hud};
    // Small fixed cells stay near the counters, where the eye needs both.
    const float sunk =
        arrangement.fixed_tile ? std::min(height - board.y, 2 * spacing.gap) : height - board.y;
    field.place({left + (width - board.x) / 2, top + above + sunk / 2, board.x, board.y},
                layout.fitted_tile, layout);
    const float whole = above + height + spacing.controls;
    if (arrangement.has_controls)
        layout.controls = {left, top + whole - controls_height, width, controls_height};
    layout.panel =
        layout.panel_beside
            ? Rect{panel_first ? start : left + width + spacing.gap, top, spacing.panel, whole}
            : Rect{left, top + whole + spacing.gap, width, strip_height + stretch};
    if (spacing.footer > 0) {
        layout.footer = {start, layout.panel.bottom() + spacing.footer - 20,
                         std::max(layout.panel.right(), layout.hud.right()) - start, 20};
    }
    return layout;
}

Vec size_around(float scale, Grid grid, const Arrangement& arrangement) {
    const Spacing spacing = spacing_for({}, arrangement);
    const Vec field = Field{grid, arrangement.has_twin, spacing.gap, scale}.size(
        static_cast<float>(arrangement.fixed_tile.value_or(0)) / scale);
    const float height =
        std::max(spacing.hud + spacing.gap + field.y + spacing.controls, spacing.shortest_panel);
    return {
        std::max(field.x, spacing.narrowest_hud) + spacing.gap + spacing.panel + 2 * spacing.margin,
        height + spacing.footer + 2 * spacing.margin};
}

}  // namespace sweeper::app
