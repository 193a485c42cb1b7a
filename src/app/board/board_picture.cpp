#include "app/board/board_picture.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cmath>

#include "app/board/tiling.hpp"
#include "app/gfx/atlas.hpp"

namespace sweeper::app {

std::string board_picture(const Board& board, const Theme& theme) {
    constexpr int usual_side = 32;
    constexpr int longest_picture = 4096;
    const Grid grid = board.grid();
    const int side = std::min(usual_side, longest_picture / std::max(grid.width, grid.height));
    const int rim = side / 4;
    const Tiling tiling(grid, side);
    const auto sprite = static_cast<int>(std::ceil(tiling.side()));
    const Surface faces = face_sheet(theme, sprite, tiling.shape());
    const Surface picture =
        make_surface(tiling.size().x + 2 * rim, tiling.size().y + 2 * rim, SDL_PIXELFORMAT_RGB888);
    const Colour back = theme.palette.background;
    SDL_FillRect(picture.get(), nullptr, SDL_MapRGB(picture->format, back.r, back.g, back.b));
    for (int index = 0; index < grid.cells(); ++index) {
        const SDL_Rect face = place_in_sheet(static_cast<int>(face_of(board.cells[index])), sprite);
        const Rect square = tiling.square_of(grid.point(index));
        SDL_Rect place{rim + static_cast<int>(square.x), rim + static_cast<int>(square.y)};
        SDL_BlitSurface(faces.get(), &face, picture.get(), &place);
    }

    // SDL's memory streams do not grow, so this one has room for pixels that do not compress.
    std::string bytes(static_cast<std::size_t>(picture->w + 1) * picture->h * 5 + 1024, '\0');
    const Owned<SDL_RWops, SDL_RWclose> stream(
        checked(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size()))));
    if (IMG_SavePNG_RW(picture.get(), stream.get(), 0) != 0) throw_sdl_error();
    bytes.resize(static_cast<std::size_t>(SDL_RWtell(stream.get())));
    return bytes;
}

}  // namespace sweeper::app
