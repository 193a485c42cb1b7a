#include "formats/boards/mbf.hpp"

#include "formats/community/imported.hpp"
#include "formats/community/plain_game.hpp"
#include "formats/native/refusals.hpp"

namespace sweeper::formats {

bool is_mbf(std::string_view bytes) {
    try {
        read_mbf(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

Layout read_mbf(std::string_view bytes) {
    ByteReader in(bytes);
    Layout layout = read_sized_mine_list(in, 0);
    in.require_end();
    return layout;
}

std::string write_mbf(const Layout& layout) {
    const Grid grid = layout.grid();
    require_plain(layout, "MBF");
    require_byte_sides(grid, "MBF");
    std::string out;
    put_big_endian(out, 1, grid.width);
    put_big_endian(out, 1, grid.height);
    put_big_endian(out, 2, layout.mines());
    for (int index = 0; index < grid.cells(); ++index) {
        if (!layout.is_mine(index)) continue;
        put_big_endian(out, 1, grid.point(index).x);
        put_big_endian(out, 1, grid.point(index).y);
    }
    return out;
}

}  // namespace sweeper::formats
