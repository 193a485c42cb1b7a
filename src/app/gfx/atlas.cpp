#include "app/gfx/atlas.hpp"

#include <SDL_image.h>

namespace sweeper::app {
namespace {

void copy_picture(SDL_Surface& from, int picture, SDL_Surface& to, Face face, int side) {
    const SDL_Rect source = place_in_sheet(picture, side);
    SDL_Rect target = place_in_sheet(static_cast<int>(face), side);
    SDL_BlitSurface(&from, &source, &to, &target);
}

void stamp(SDL_Surface& sprites, Sprite sprite, SDL_Surface& faces, Face face, int side) {
    copy_picture(sprites, static_cast<int>(sprite), faces, face, side);
}

// One stage of the cover shrinking and fading, for each number that it may lie under.
void add_melting(SDL_Surface& sprites, SDL_Surface& faces, int stage, int side) {
    const Face blank = melting_face(0, stage);
    stamp(sprites, Sprite::open, faces, blank, side);

    const int inset = side * stage / 18;
    const Surface cover = make_surface(side - 2 * inset, side - 2 * inset);
    const SDL_Rect whole = place_in_sheet(static_cast<int>(Sprite::covered), side);
    SDL_SoftStretchLinear(&sprites, &whole, cover.get(), nullptr);
    SDL_SetSurfaceAlphaMod(cover.get(),
                           static_cast<Uint8>(150 * (melt_stages - stage) / melt_stages));
    SDL_Rect target = place_in_sheet(static_cast<int>(blank), side);
    target.x += inset;
    target.y += inset;
    SDL_BlitSurface(cover.get(), nullptr, &faces, &target);

    for (int number = 1; number <= 8; ++number) {
        copy_picture(faces, static_cast<int>(blank), faces, melting_face(number, stage), side);
        stamp(sprites, digit_sprite(number), faces, melting_face(number, stage), side);
    }
}

}  // namespace

std::vector<Sprite> layers_of(Face face) {
    switch (face) {
    case Face::hovered: return {Sprite::hovered};
    case Face::sunk: return {Sprite::sunk};
    case Face::start: return {Sprite::start, Sprite::tick};
    case Face::fatal: return {Sprite::hit, Sprite::exploded_mine, Sprite::ring};
    default: break;
    }
    const auto cell = static_cast<Cell>(face);
    switch (cell) {
    case Cell::zero: return {Sprite::open};
    case Cell::covered: return {Sprite::covered};
    case Cell::flag: return {Sprite::covered, Sprite::flag};
    case Cell::question: return {Sprite::covered, Sprite::question};
    case Cell::exploded: return {Sprite::hit, Sprite::exploded_mine};
    case Cell::mine: return {Sprite::mine_tile, Sprite::mine};
    case Cell::wrong_flag: return {Sprite::wrong, Sprite::crossed_flag};
    default: return {Sprite::open, digit_sprite(number_of(cell))};
    }
}

Surface rasterise_svg(std::string_view svg, int width) {
    const Owned<SDL_RWops, SDL_RWclose> stream(
        checked(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size()))));
    const Surface raw(checked(IMG_LoadSizedSVG_RW(stream.get(), width, 0)));
    return Surface(checked(SDL_ConvertSurfaceFormat(raw.get(), SDL_PIXELFORMAT_ARGB8888, 0)));
}

Surface sprite_sheet(const Theme& theme, int side) {
    return rasterise_svg(theme.atlas, side * sheet_columns);
}

Surface face_sheet(const Theme& theme, int side) {
    const Surface sprites = sprite_sheet(theme, side);
    const int rows = (face_count + sheet_columns - 1) / sheet_columns;
    Surface faces = make_surface(side * sheet_columns, side * rows, SDL_PIXELFORMAT_RGB888);
    const Colour back = theme.palette.background;
    SDL_FillRect(faces.get(), nullptr, SDL_MapRGB(faces->format, back.r, back.g, back.b));

    for (int i = 0; i < static_cast<int>(Face::first_melting); ++i) {
        const auto face = static_cast<Face>(i);
        for (const Sprite layer : layers_of(face)) stamp(*sprites, layer, *faces, face, side);
    }
    for (int stage = 0; stage < melt_stages; ++stage) add_melting(*sprites, *faces, stage, side);
    return faces;
}

}  // namespace sweeper::app
