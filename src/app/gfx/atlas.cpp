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

constexpr int largest_atlas = 4096;

using Stream = Owned<SDL_RWops, SDL_RWclose>;

Stream stream_of(std::string_view bytes) {
    return Stream(checked(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()))));
}

Surface with_alpha(SDL_Surface* loaded) {
    const Surface raw(checked(loaded));
    return Surface(checked(SDL_ConvertSurfaceFormat(raw.get(), SDL_PIXELFORMAT_ARGB8888, 0)));
}

// Halving first keeps a large picture from turning grainy.
Surface shrunk_to(Surface picture, int width) {
    while (picture->w != width) {
        const int next = std::max(width, picture->w / 2);
        Surface smaller = make_surface(next, std::max(1, picture->h * next / picture->w));
        SDL_SoftStretchLinear(picture.get(), nullptr, smaller.get(), nullptr);
        picture = std::move(smaller);
    }
    return picture;
}

Surface rasterise_atlas(std::string_view atlas, int width) {
    if (!is_png(atlas)) return rasterise_svg(atlas, width);
    return shrunk_to(with_alpha(IMG_LoadPNG_RW(stream_of(atlas).get())), width);
}

// Judged away from the edges, where a neighbour may have bled in.
bool is_drawn(SDL_Surface& sheet, SDL_Rect sprite) {
    if (sprite.y + sprite.h > sheet.h + 1) return false;
    for (int y = sprite.y + 2; y < sprite.y + sprite.h - 2; ++y) {
        for (int x = sprite.x + 2; x < sprite.x + sprite.w - 2; ++x) {
            if (pixel_row(sheet, y)[x] >> 24 != 0) return true;
        }
    }
    return false;
}

void replace_sprites(SDL_Surface& sheet, SDL_Surface& others, int side) {
    SDL_SetSurfaceBlendMode(&others, SDL_BLENDMODE_NONE);
    for (int sprite = 0; sprite < sheet.h / side * sheet_columns; ++sprite) {
        const SDL_Rect source = place_in_sheet(sprite, side);
        SDL_Rect target = source;
        if (is_drawn(others, source)) SDL_BlitSurface(&others, &source, &sheet, &target);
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
    case Cell::silent: return {Sprite::open, Sprite::dot};
    case Cell::hole: return {};
    default: return {Sprite::open, digit_sprite(number_of(cell))};
    }
}

// The bound on the height refuses a drawing that would fill the memory.
Surface rasterise_svg(std::string_view svg, int width) {
    return with_alpha(IMG_LoadSizedSVG_RW(stream_of(svg).get(), width, 2 * width));
}

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

void require_usable_atlas(std::string_view atlas) {
    constexpr int trial_width = 16 * sheet_columns;
    bool usable = atlas.find("<svg") != std::string_view::npos;
    if (is_png(atlas)) {
        const Stream header = stream_of(atlas);
        SDL_RWseek(header.get(), 16, RW_SEEK_SET);
        const Uint32 width = SDL_ReadBE32(header.get());
        usable = width <= largest_atlas && SDL_ReadBE32(header.get()) <= 2 * width;
    }
    try {
        if (usable && rasterise_atlas(atlas, trial_width)->w >= trial_width) return;
    } catch (const Error&) {
        // SDL's own words for it would not help the theme's maker.
    }
    throw Error({"theme.bad_atlas", {{"limit", largest_atlas}}});
}

Surface sprite_sheet(const Theme& theme, int side, Tile tile) {
    const int width = side * sheet_columns;
    Surface sheet = rasterise_svg(theme.atlas, width);
    if (!theme.own_atlas.empty())
        replace_sprites(*sheet, *rasterise_atlas(theme.own_atlas, width), side);
    if (tile == Tile::square) return sheet;

    const Surface hexagons = rasterise_svg(theme.hexagons, width);
    Surface taller = make_surface(hexagons->w, hexagons->h);
    replace_sprites(*taller, *sheet, side);
    replace_sprites(*taller, *hexagons, side);
    if (!theme.own_hexagons.empty())
        replace_sprites(*taller, *rasterise_atlas(theme.own_hexagons, width), side);
    return taller;
}

Surface face_sheet(const Theme& theme, int side, Tile tile) {
    const Surface sprites = sprite_sheet(theme, side, tile);
    const int rows = (face_count + sheet_columns - 1) / sheet_columns;
    // The odd width makes SDL's software renderer copy with memcpy. Rows that are aligned get
    // stores that bypass the cache, which for a cell's short rows take six times as long.
    Surface faces =
        make_surface(side * sheet_columns + 1, side * rows,
                     tile == Tile::square ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888);
    const Colour back = theme.palette.background;
    SDL_FillRect(faces.get(), nullptr, SDL_MapRGBA(faces->format, back.r, back.g, back.b, 0));

    for (int i = 0; i < static_cast<int>(Face::first_melting); ++i) {
        const auto face = static_cast<Face>(i);
        for (const Sprite layer : layers_of(face)) stamp(*sprites, layer, *faces, face, side);
    }
    for (int stage = 0; stage < melt_stages; ++stage) add_melting(*sprites, *faces, stage, side);
    return faces;
}

}  // namespace sweeper::app
