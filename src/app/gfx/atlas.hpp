#pragma once

#include <vector>

#include "app/gfx/sdl.hpp"
#include "app/gfx/sprites.hpp"
#include "app/gfx/theme.hpp"

// Sheets of square pictures, `side` pixels each, rasterised at the size they are shown.
namespace sweeper::app {

// The sprites that make up a face at rest, from the bottom up.
std::vector<Sprite> layers_of(Face face);

Surface rasterise_svg(std::string_view svg, int width);

bool is_png(std::string_view bytes);

// Throws Error unless the SVG or PNG is a picture of eight columns of square sprites.
void require_usable_atlas(std::string_view atlas);

Surface sprite_sheet(const Theme& theme, int side, Tile tile = Tile::square);

// Squares are opaque, because copying a cell costs a fraction of blending it in every frame.
Surface face_sheet(const Theme& theme, int side, Tile tile = Tile::square);

constexpr int sheet_columns = 8;

constexpr SDL_Rect place_in_sheet(int picture, int side) {
    return {picture % sheet_columns * side, picture / sheet_columns * side, side, side};
}

}  // namespace sweeper::app
