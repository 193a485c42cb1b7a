#include "store/files/position_file.hpp"

#include "formats/boards/text_position.hpp"

namespace sweeper::store {

solver::Position load_position(const platform::Path& path) {
    // Twice the largest position written in UTF-16 with a space between cells.
    constexpr int limit_mib = 32;
    try {
        return formats::parse_position(platform::read_file(path, limit_mib));
    } catch (const Error& error) {
        throw error.in_file(platform::to_utf8(path));
    }
}

}  // namespace sweeper::store
