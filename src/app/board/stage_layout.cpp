#include "app/board/stage_layout.hpp"

#include <cmath>

namespace sweeper::app {
namespace {

constexpr float smallest_tile = 11;
constexpr float comfortable_tile = 26;
constexpr float largest_tile = 60;
constexpr float narrowest_hud = 340;
constexpr float narrowest_strip = 616;
constexpr float shortest_panel = 500;
constexpr float controls_height = 52;
constexpr float narrowest_controls = 460;
constexpr float strip_height = 108;
constexpr float strip_stretch = 72;  // at most, out of room that the board does not need

struct Spacing {
    float margin;
    float gap;
    float hud;
    float footer;
    float panel;
    float controls = 0;  // with the gap above them
};

Spacing spacing_for(Rect area) {
    if (area.w < 860 || area.h < 580) return {12, 10, 44, 0, 236};
    return {22, 16, 56, 34, 276};
}

Vec room_for_board(Rect inside, const Spacing& spacing, bool beside) {
    const Vec room{inside.w,
                   inside.h - spacing.hud - spacing.gap - spacing.controls - spacing.footer};
    return room -
           (beside ? Vec{spacing.panel + spacing.gap, 0} : Vec{0, strip_height + spacing.gap});
}

float tile_in(Vec room, Grid grid) {
    return std::min({room.x / static_cast<float>(grid.width),
                     room.y / static_cast<float>(grid.height), largest_tile});
}

}  // namespace

StageLayout lay_out_stage(Rect area, float scale, Grid grid, bool has_controls) {
    Spacing spacing = spacing_for(area);
    if (has_controls) spacing.controls = spacing.gap + controls_height;
    const Rect inside = area.inset(spacing.margin);
    const float tile_beside = tile_in(room_for_board(inside, spacing, true), grid);
    const float tile_below = tile_in(room_for_board(inside, spacing, false), grid);

    StageLayout layout;
    layout.panel_beside = std::max(tile_beside, tile_below) < smallest_tile
                              ? area.w >= 860
                              : tile_beside >= std::min(comfortable_tile, tile_below);
    if (has_controls && room_for_board(inside, spacing, true).x < narrowest_controls)
        layout.panel_beside = false;
    const Vec room = room_for_board(inside, spacing, layout.panel_beside);
    Vec board = room;
    if (const float tile = tile_in(room, grid); tile >= smallest_tile) {
        layout.fitted_tile = std::max(1, static_cast<int>(tile * scale));
        board = Vec{static_cast<float>(grid.width), static_cast<float>(grid.height)} *
                (static_cast<float>(layout.fitted_tile) / scale);
    }

    // The parts gather around the board in the middle of the area.
    const float least = !layout.panel_beside ? narrowest_strip
                        : has_controls       ? narrowest_controls
                                             : narrowest_hud;
    const float width = std::max(board.x, std::min(least, room.x));
    const float above = spacing.hud + spacing.gap;
    const float height =
        layout.panel_beside ? std::max(board.y, std::min(shortest_panel - above, room.y)) : board.y;
    const float left = std::round(inside.x + (room.x - width) / 2);
    const float stretch =
        layout.panel_beside ? 0 : std::clamp(std::floor(room.y - height), 0.0F, strip_stretch);
    const float top = std::round(inside.y + (room.y - height - stretch) / 2);

    layout.hud = {left, top, width, spacing.hud};
    layout.board = Rect::around({left + width / 2, top + above + height / 2}, board.x, board.y);
    const float whole = above + height + spacing.controls;
    if (has_controls)
        layout.controls = {left, top + whole - controls_height, width, controls_height};
    layout.panel = layout.panel_beside
                       ? Rect{left + width + spacing.gap, top, spacing.panel, whole}
                       : Rect{left, top + whole + spacing.gap, width, strip_height + stretch};
    if (spacing.footer > 0) {
        layout.footer = {left, layout.panel.bottom() + 14, layout.panel.right() - left, 20};
    }
    return layout;
}

}  // namespace sweeper::app
